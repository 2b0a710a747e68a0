foreach(name devices pictures)
    kado_add_test(host ${name} test_support kado::SDL2 kado::SDL2_image)
    target_compile_definitions(test_host_${name} PRIVATE SDL_MAIN_HANDLED)
endforeach()
