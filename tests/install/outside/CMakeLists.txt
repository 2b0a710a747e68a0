cmake_minimum_required(VERSION 3.16)
project(outside LANGUAGES C)

if(KADO_URL)
    include(FetchContent)
    FetchContent_Declare(kado GIT_REPOSITORY ${KADO_URL} GIT_TAG ${KADO_TAG})
    FetchContent_MakeAvailable(kado)
else()
    find_package(kado 1.0 REQUIRED COMPONENTS core)
endif()

add_executable(outside main.c)
target_link_libraries(outside PRIVATE kado::core)
