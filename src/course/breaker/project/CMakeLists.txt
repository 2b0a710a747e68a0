# The project that `kado play breaker` builds inside a student's folder. kado compiles their answers
# in the build directory first, and lists the object files in answers.txt.
cmake_minimum_required(VERSION 3.16)
project(breaker LANGUAGES C)
find_package(kado REQUIRED COMPONENTS shell)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_BINARY_DIR}/answers.txt)
file(STRINGS ${PROJECT_BINARY_DIR}/answers.txt answers)
list(TRANSFORM answers PREPEND ${PROJECT_BINARY_DIR}/)
file(GENERATE OUTPUT assets.txt CONTENT "${KADO_ASSETS}")
kado_embed(assets.c kado_student_assets ${PROJECT_BINARY_DIR}/assets.txt)
add_executable(breaker assets.c ${answers})
target_link_libraries(breaker PRIVATE kado::breaker_main)
