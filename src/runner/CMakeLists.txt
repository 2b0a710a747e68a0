kado_add_layer(runner assets.c comparison.c cues.c file_start.c history.c input_log.c level.c
    params.c quoting.c replay_check.c replay_read.c replay_write.c report.c run.c setup.c sheet.c
    USES kado_text)
