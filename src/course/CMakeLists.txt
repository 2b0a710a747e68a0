kado_add_layer(course builder.c check.c folder.c hint.c launch.c new.c play.c request.c show.c
    source.c trial.c trial_print.c USES kado_exercises kado_runner)

# A student's function is linked with one of these two: for `kado check`, or for `kado show`.
kado_add_layer(quiz harness/quiz.c USES kado_exercises)
kado_add_layer(scenes viewer/lesson.c viewer/moving.c viewer/paper.c viewer/still.c
    USES kado_exercises kado::shell)
add_dependencies(kado_course kado_quiz kado_scenes)

foreach(file harness/CMakeLists.txt harness/call.h)
    configure_file(${file} ${KADO_SHARE}/${file} COPYONLY)
endforeach()
configure_file(../exercises/value.h ${KADO_SHARE}/harness/value.h COPYONLY)
