# Copied beside the folders `demos` and `cmake` of an old release, to build those on today's package.
cmake_minimum_required(VERSION 3.16)
project(old_lessons LANGUAGES C)
find_package(kado 1.0 REQUIRED COMPONENTS shell)

function(kado_warnings)
endfunction()
add_subdirectory(demos)
