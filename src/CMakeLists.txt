# All that stands on the core, in order: each folder uses only those before it.
include(${PROJECT_SOURCE_DIR}/cmake/Lesson.cmake)

add_subdirectory(platform)
add_subdirectory(text)
add_subdirectory(runner)
add_subdirectory(host)
add_subdirectory(shell)
add_subdirectory(../assets ../assets)
add_subdirectory(../demos ../demos)
add_subdirectory(../demos/plain ../demos/plain)
add_subdirectory(exercises)
add_subdirectory(course)
add_subdirectory(launcher)
