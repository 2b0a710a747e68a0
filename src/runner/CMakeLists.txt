add_library(kado_runner STATIC
    csv.c decode.c excerpt.c file.c history.c level.c lineup.c number.c problem.c replay_read.c
    replay_write.c report.c run.c script.c setup.c table.c text.c)
target_include_directories(kado_runner PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(kado_runner PUBLIC kado::core kado_platform)
kado_warnings(kado_runner)
