cmake_minimum_required(VERSION 3.16)
project(kadobounce VERSION 1.2.0 LANGUAGES C
    DESCRIPTION "Lessons in 2D motion and collision")

# Inside someone else's project (FetchContent, add_subdirectory) only the core and the bodies
# are built.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" KADO_TOP_LEVEL)
option(KADO_BUILD_DEMOS "Build the lessons, which need SDL2" ${KADO_TOP_LEVEL})
option(KADO_BUILD_TESTS "Build the tests, which need cmocka" ${KADO_TOP_LEVEL})
option(KADO_INSTALL "Add the rules for cmake --install" ${KADO_TOP_LEVEL})
option(KADO_BUILD_BENCH "Build the benchmark, which needs Chipmunk2D" OFF)
option(KADO_WERROR "Treat warnings in the source as errors" OFF)
option(KADO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(KADO_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build tree is laid out like an installed one, so that either can serve a student's folder.
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # for an SDL that is not in the system's own place
set(KADO_SHARE ${PROJECT_BINARY_DIR}/share/kadobounce)

include(cmake/Compiler.cmake)
include(cmake/Layer.cmake)

add_subdirectory(src/core)
add_subdirectory(src/bodies)
if(KADO_WEB) # see cmake/web/Toolchain.cmake; a page has nothing to install
    add_subdirectory(src)
    return()
endif()
if(KADO_BUILD_DEMOS)
    include(cmake/FindSdl.cmake)
    if(KADO_MISSING_SDL)
        message(FATAL_ERROR "The lessons need the development files of: ${KADO_MISSING_SDL}. "
            "./run installs them. For the core alone, add -DKADO_BUILD_DEMOS=OFF.")
    endif()
    find_package(GIF 5)
    option(KADO_OGG_AND_MP3 "Play a game's Ogg and MP3 files, if libsndfile is installed" ON)
    if(KADO_OGG_AND_MP3)
        include(cmake/FindSndfile.cmake)
    endif()
    if(TARGET kado::sndfile)
        set(KADO_HAS_SNDFILE TRUE)
    endif()
    add_subdirectory(src)
endif()
if(KADO_INSTALL)
    include(cmake/Install.cmake)
endif()
if(KADO_INSTALL AND KADO_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()
if(KADO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(KADO_BUILD_BENCH)
    add_subdirectory(tests/bench)
endif()
