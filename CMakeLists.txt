cmake_minimum_required(VERSION 3.16)
project(kadobounce VERSION 1.0.0 LANGUAGES C
    DESCRIPTION "Lessons in 2D motion and collision")

# Inside someone else's project (FetchContent, add_subdirectory) only the core is built.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" KADO_TOP_LEVEL)
option(KADO_BUILD_DEMOS "Build the lessons, which need SDL2" ${KADO_TOP_LEVEL})
option(KADO_BUILD_TESTS "Build the tests, which need cmocka" ${KADO_TOP_LEVEL})
option(KADO_BUILD_BENCH "Build the benchmark, which needs Chipmunk2D" OFF)
option(KADO_WERROR "Treat warnings in the source as errors" OFF)
option(KADO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(KADO_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/Compiler.cmake)

add_subdirectory(src/core)
if(KADO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(KADO_BUILD_BENCH)
    add_subdirectory(tests/bench)
endif()
