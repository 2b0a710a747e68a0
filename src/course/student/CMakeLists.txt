kado_add_layer(student autopsy.c breaker_build.c builder.c
    check.c game.c game_build.c hint.c new.c outside.c
    pack.c pack_web.c play.c review.c review_assets.c review_games.c show.c watch.c words.c USES kado_folder kado_kit)
# Only crash_files.h is used, which says what a crashed game leaves behind.
target_include_directories(kado_student PRIVATE ../../shell/cli)
add_dependencies(kado_student kado_breaker_main kado_scenes kado-mistake)
