# cmake -DKIT=FOLDER -Dkado_DIR=PACKAGE -P prepare.cmake makes the desktop's kit. -DGAME=SOURCE or
# -DLECTURE=SOURCE, in place of the package, makes one for a page from Kadobounce's source. Two
# commands may ask for one kit at once.
cmake_minimum_required(VERSION 3.16)
file(LOCK "${KIT}" DIRECTORY)
set(source "${GAME}${LECTURE}")
if(source)
    set(options -S "${source}" "-DCMAKE_TOOLCHAIN_FILE=${source}/cmake/web/Toolchain.cmake" -DKADO_BOOK=OFF)
    if(GAME)
        list(APPEND options "-DKADO_GAME=${CMAKE_CURRENT_LIST_DIR}" -DKADO_GAME_NAME=game)
    endif()
    set(target kado-web)
else()
    set(options -S "${CMAKE_CURRENT_LIST_DIR}" "-Dkado_DIR=${kado_DIR}")
    set(target all)
endif()
if(CMAKE_HOST_WIN32) # CMake's own choice, Visual Studio, cannot link MinGW's libraries.
    list(APPEND options -GNinja)
endif()

# It is configured each time, which also finds out whether the tools are still there.
execute_process(COMMAND ${CMAKE_COMMAND} ${options} -B "${KIT}" --no-warn-unused-cli
    -DCMAKE_LINK_DEPENDS_USE_LINKER=OFF OUTPUT_QUIET RESULT_VARIABLE failed)
if(NOT failed)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    execute_process(COMMAND ${CMAKE_COMMAND} --build "${KIT}" --parallel ${cores} --target ${target}
        RESULT_VARIABLE failed)
endif()
if(failed)
    file(REMOVE "${KIT}/CMakeCache.txt")
    file(REMOVE_RECURSE "${KIT}/CMakeFiles")
    message(FATAL_ERROR "The kit was not built.")
endif()
