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
if(KADO_TEXT_FONT)
    configure_file(${KADO_TEXT_FONT} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets/text.ttf COPYONLY)
endif()

# What a student's own copies are made from. Their font is fonts/text.ttf.
foreach(file ball.c paddle.c flappy.c breaker.c assets/ball.png assets/cloud.png)
    configure_file(${file} ${KADO_SHARE}/plain/${file} COPYONLY)
endforeach()
