kado_add_layer(cli crash.c headless.c main.c option_names.c options.c pacer.c usage.c
    window.c USES kado_app)
