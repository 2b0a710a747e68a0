# The explanation quotes the core's functions from their real source.
get_target_property(core_sources kado_core SOURCES)
list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/src/core/)
kado_embed(core_source.c kado_core_source ${core_sources})

add_library(kado_shell STATIC
    actions.c app.c commands.c dragging.c dropping.c language.c main.c option_names.c options.c
    playback.c slider.c start.c tuning.c usage.c view.c core_source.c
    export/csv.c export/exports.c export/png.c export/save.c
    paint/field.c paint/field_words.c paint/font.c paint/gallery.c paint/image.c
    paint/image_header.c paint/painter.c paint/raster.c paint/theme.c paint/writing.c
    screen/axes.c screen/bars.c screen/explain.c screen/help.c screen/panel.c screen/plots.c
    screen/readouts.c screen/screen.c screen/sides.c screen/stage.c screen/widgets.c
    window/events.c window/loop.c window/player.c window/sound.c window/window.c)
target_compile_options(kado_shell PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-fno-math-errno>)
kado_warnings(kado_shell)

# The shell's own headers and SDL's, for the launcher and the tests. Lessons get neither.
add_library(kado_shell_inside INTERFACE)
target_include_directories(kado_shell_inside INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(kado_shell_inside INTERFACE
    SDL_MAIN_HANDLED KADO_VERSION="${PROJECT_VERSION}")
target_link_libraries(kado_shell_inside INTERFACE kado_runner kado::SDL2 kado::SDL2_ttf kado::SDL2_image)
target_link_libraries(kado_shell PUBLIC kado::core PRIVATE kado_shell_inside)
add_library(kado::shell ALIAS kado_shell)

if(GIF_FOUND)
    target_sources(kado_shell PRIVATE export/gif.c)
    target_link_libraries(kado_shell PRIVATE GIF::GIF)
else()
    target_sources(kado_shell PRIVATE export/gif_missing.c)
endif()
