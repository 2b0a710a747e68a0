# A program on SDL, where SDL has no CMake packages.
cmake_minimum_required(VERSION 3.16)
project(by_pkg_config LANGUAGES C)
foreach(name SDL2 SDL2_ttf SDL2_image)
    set(CMAKE_DISABLE_FIND_PACKAGE_${name} ON)
endforeach()
include(../../../../cmake/FindSdl.cmake)

file(WRITE ${PROJECT_BINARY_DIR}/hello.c "int main(void) { return 0; }\n")
add_executable(hello ${PROJECT_BINARY_DIR}/hello.c)
target_link_libraries(hello PRIVATE kado::SDL2 kado::SDL2_ttf kado::SDL2_image)
