add_executable(find_ball find_ball.c)
target_compile_definitions(find_ball PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(find_ball PRIVATE kado::SDL2 kado::SDL2_image)
kado_warnings(find_ball)

foreach(name ball paddle flappy breaker assets steps)
    kado_add_script_test(plain.${name} ${name}.sh ${CMAKE_CURRENT_BINARY_DIR}/find_ball ${CMAKE_C_COMPILER})
endforeach()
