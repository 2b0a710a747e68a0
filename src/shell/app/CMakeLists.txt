kado_add_layer(app app.c commands.c file_commands.c notices.c opening.c parameter_commands.c
    playback.c save_commands.c
    window/frame.c window/keys.c window/player.c window/pointer.c window/sound.c
    window/sound_cache.c USES kado_export)
