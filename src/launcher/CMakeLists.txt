# The exercises are a library, since the programs built in a student's folder use them too.
add_library(kado_exercises STATIC
    exercises/cases.c exercises/value.c exercises/verdict.c
    exercises/distance.c exercises/circles.c exercises/boxes.c exercises/wall.c exercises/steps.c
    exercises/reflect.c exercises/circle_box.c exercises/corner.c exercises/sweep.c)
target_include_directories(kado_exercises PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(kado_exercises PUBLIC kado_runner)

# A student's function is linked with one of these two: for `kado check`, or for `kado show`.
add_library(kado_quiz STATIC exercises/quiz.c)
target_link_libraries(kado_quiz PUBLIC kado_exercises)
add_library(kado_scenes STATIC scenes/lesson.c scenes/moving.c scenes/paper.c scenes/still.c)
target_link_libraries(kado_scenes PUBLIC kado_exercises kado::shell)

foreach(file CMakeLists.txt call.h value.h)
    configure_file(workshop/${file} ${KADO_SHARE}/workshop/${file} COPYONLY)
endforeach()

add_executable(kado cards.c launch.c lessons.c main.c menu.c request.c
    student/builder.c student/check.c student/folder.c student/hint.c student/new.c student/play.c
    student/show.c student/source.c student/trial.c student/trial_print.c)
target_link_libraries(kado PRIVATE kado_course kado_exercises kado_shell_inside)
set_target_properties(kado PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Building the command builds all that it may start or link.
get_property(programs GLOBAL PROPERTY KADO_LESSONS)
list(TRANSFORM programs PREPEND kado-)
add_dependencies(kado kado_quiz kado_scenes ${programs})

foreach(target kado kado_exercises kado_quiz kado_scenes)
    kado_warnings(${target})
endforeach()
