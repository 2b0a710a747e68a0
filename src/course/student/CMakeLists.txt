kado_add_layer(student builder.c new.c watch.c words.c
    exercises/breaker_build.c exercises/check.c exercises/hint.c exercises/show.c
    games/autopsy.c games/game.c games/game_build.c games/outside.c games/play.c
    pack/pack.c pack/pack_web.c pack/review.c pack/review_assets.c pack/review_games.c
    USES kado_folder kado_kit)
# Only crash_files.h is used, which says what a crashed game leaves behind.
target_include_directories(kado_student PRIVATE ../../shell/cli)
add_dependencies(kado_student kado_breaker_main kado_scenes kado-mistake)
