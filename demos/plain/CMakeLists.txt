# The plain programs. Each has its own main, and finds its pictures and font in assets/ beside it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plain)

function(kado_plain_program name)
    add_executable(plain-${name} ${name}.c)
    set_target_properties(plain-${name} PROPERTIES OUTPUT_NAME ${name})
    target_compile_definitions(plain-${name} PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(plain-${name} PRIVATE kado::SDL2 ${ARGN})
    kado_warnings(plain-${name})
endfunction()

kado_plain_program(ball)
kado_plain_program(paddle kado::core kado::SDL2_image)
kado_plain_program(flappy kado::core kado::SDL2_image kado::SDL2_ttf)
kado_plain_program(breaker kado::core kado::SDL2_image kado::SDL2_ttf)

foreach(picture ball.png cloud.png)
    configure_file(assets/${picture} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/${picture} COPYONLY)
endforeach()

# Without our own font, they take the first of the system's that the lessons would. A student's
# plain/CMakeLists.txt reads the same list.
set(font_c ${PROJECT_SOURCE_DIR}/src/shell/paint/font.c)
file(STRINGS ${font_c} system_fonts ENCODING UTF-8 REGEX "^ +\"[/C].*\\.tt[fc]\",$")
list(TRANSFORM system_fonts REPLACE "^ +\"(.*)\",$" "\\1")
list(JOIN system_fonts "\n" lines)
file(WRITE ${KADO_SHARE}/fonts/system-fonts.txt "${lines}\n")
foreach(font IN LISTS KADO_TEXT_FONT system_fonts)
    if(EXISTS "${font}")
        configure_file("${font}" ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/text.ttf COPYONLY)
        break()
    endif()
endforeach()

# What a student's own copies are made from.
foreach(file ball.c paddle.c flappy.c breaker.c assets/ball.png assets/cloud.png)
    configure_file(${file} ${KADO_SHARE}/plain/${file} COPYONLY)
endforeach()
