# The explanation quotes the core's functions from their real source.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/src/core/*.c ${PROJECT_SOURCE_DIR}/src/bodies/*.c)
kado_embed(core_source.c kado_core_source ${core_sources})

kado_add_layer(screen screen.c phone.c slide.c core_source.c
    view/bindings.c view/slider.c view/touch.c view/view.c
    field/camera.c field/canvas.c field/canvas_pictures.c field/canvas_text.c field/canvas_words.c
    field/field.c field/handles.c field/labels.c
    parts/axes.c parts/board.c parts/c_line.c parts/code.c parts/explain.c parts/figure.c
    parts/footer.c parts/formula.c parts/header.c parts/listing.c
    parts/help.c parts/overview.c parts/panel.c parts/plots.c parts/readouts.c parts/sides.c parts/stage.c
    parts/play.c parts/sheet.c parts/tabs.c parts/widgets.c
    USES kado_paint kado_runner)
