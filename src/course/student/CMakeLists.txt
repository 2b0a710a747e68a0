kado_add_layer(student builder.c check.c game.c hint.c new.c pack.c pack_web.c play.c show.c
    watch.c words.c USES kado_folder kado_kit)
add_dependencies(kado_student kado_scenes kado-mistake)
