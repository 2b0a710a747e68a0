# The block breaker that runs on a student's answers. project/ links them with kado_breaker_main.
kado_add_layer(breaker ball.c board.c draw.c game.c guide.c parts.c prizes.c
    USES kado_exercises kado::shell)
target_include_directories(kado_breaker PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../quiz>)
kado_add_layer(breaker_main main.c USES kado_breaker)
configure_file(project/CMakeLists.txt ${KADO_SHARE}/breaker/CMakeLists.txt COPYONLY)
