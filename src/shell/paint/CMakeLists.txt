kado_add_layer(paint complaints.c damage.c diagram.c display_list.c font.c image.c image_cache.c
    image_header.c painter.c raster.c render.c scripted_text.c svg.c text_layout.c theme.c
    USES kado_host)
target_compile_options(kado_paint PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-fno-math-errno>)
