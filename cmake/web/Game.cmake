# In place of the course, one game of a student's: KADO_GAME_NAME, from the CMake project KADO_GAME.

# The project asks for the package kado, whose targets and functions are all here already.
set(kado_DIR ${PROJECT_BINARY_DIR}/package)
file(WRITE ${kado_DIR}/kadoConfig.cmake "")
file(WRITE ${kado_DIR}/kadoConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
set(KADO_ASSETS /share/kadobounce)
add_subdirectory("${KADO_GAME}" game EXCLUDE_FROM_ALL)

include(${PROJECT_SOURCE_DIR}/cmake/AllLessons.cmake)
kado_list_lessons(${KADO_GAME_NAME})
