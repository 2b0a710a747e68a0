kado_add_layer(host_sdl browser.c events.c font.c gamepad.c keyboard.c locale.c picture.c sound.c
    sound_file.c window.c USES kado_text)
# All of this is private, so that no other folder can see SDL's headers, or these.
set_target_properties(kado_host_sdl PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "")
target_include_directories(kado_host_sdl PRIVATE ..)
target_compile_definitions(kado_host_sdl PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(kado_host_sdl PRIVATE kado::SDL2 kado::SDL2_ttf kado::SDL2_image)
if(TARGET kado::sndfile)
    target_compile_definitions(kado_host_sdl PRIVATE KADO_HAS_SNDFILE)
    target_link_libraries(kado_host_sdl PRIVATE kado::sndfile)
endif()
