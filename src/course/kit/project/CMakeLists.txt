# The project that a kit is made from; see kit.h. In a page it takes the place of a student's.
cmake_minimum_required(VERSION 3.16)
project(kit LANGUAGES C)
find_package(kado REQUIRED)

set(CMAKE_C_LINK_EXECUTABLE "<CMAKE_COMMAND> \"-DKIT=${CMAKE_BINARY_DIR}\" \
-P \"${PROJECT_SOURCE_DIR}/record.cmake\" -- ${CMAKE_C_LINK_EXECUTABLE}")
set(KADO_OWN_ASSETS assets)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/empty.c CONTENT "typedef int nothing;\n")
kado_add_lesson(game ${PROJECT_BINARY_DIR}/empty.c)
if(KADO_WEB)
    set(CMAKE_C_LINK_EXECUTABLE "${CMAKE_C_LINK_EXECUTABLE}" PARENT_SCOPE)
    return()
endif()

add_executable(kado-plain picture.c)
target_compile_definitions(kado-plain PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(kado-plain PRIVATE kado::bodies kado::core kado::SDL2 kado::SDL2_ttf kado::SDL2_image)
set(options "-I\"$<JOIN:$<TARGET_PROPERTY:kado-plain,INCLUDE_DIRECTORIES>,\"\n-I\">\"\n")
string(APPEND options "-D$<JOIN:$<TARGET_PROPERTY:kado-plain,COMPILE_DEFINITIONS>,\n-D>\n")
foreach(name Init RenderPresent UpdateWindowSurface WaitEvent GetBasePath OpenAudioDevice OpenAudio)
    string(APPEND options "-DSDL_${name}=kit_${name}\n")
endforeach()
file(GENERATE OUTPUT plain-options.txt CONTENT "${options}")
