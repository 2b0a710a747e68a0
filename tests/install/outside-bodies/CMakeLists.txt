cmake_minimum_required(VERSION 3.16)
project(outside_bodies LANGUAGES C)

if(KADO_URL)
    include(FetchContent)
    FetchContent_Declare(kado GIT_REPOSITORY ${KADO_URL} GIT_TAG ${KADO_TAG})
    FetchContent_MakeAvailable(kado)
else()
    find_package(kado REQUIRED COMPONENTS bodies)
endif()

add_executable(drop main.c)
target_link_libraries(drop PRIVATE kado::bodies)
