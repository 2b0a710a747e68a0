kado_add_layer(text excerpt.c file.c number.c problem.c text.c text_file.c
    USES kado::core kado_platform)
