kado_add_layer(app app.c commands.c earning.c file_commands.c lecture_commands.c new_slide.c notices.c
    opening.c parameter_commands.c
    playback.c save_commands.c scores.c
    window/frame.c window/keys.c window/player.c window/pointer.c window/sound.c
    window/sound_cache.c USES kado_export)
