# One line a lesson, in course order.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(${PROJECT_SOURCE_DIR}/cmake/Course.cmake)

kado_course_lesson(bouncing-ball bouncing-ball.c)
kado_course_lesson(gravity gravity.c)
kado_course_lesson(paddle paddle.c)
kado_course_lesson(corner-bounce corner-bounce.c)
kado_course_lesson(flappy flappy/rules.c flappy/draw.c flappy/lesson.c)
kado_course_lesson(block-breaker block-breaker/level.c block-breaker/ball.c block-breaker/rules.c
    block-breaker/draw.c block-breaker/lesson.c)
kado_course_lesson(hit-test hit-test/tests.c hit-test/draw.c hit-test/lesson.c)
kado_course_lesson(mouse-bounce mouse-bounce.c)
kado_course_lesson(collector collector/rules.c collector/draw.c collector/lesson.c)
kado_course_lesson(tunneling tunneling.c)
kado_course_lesson(billiards billiards/rules.c billiards/lesson.c)
kado_course_lesson(gas gas.c)

kado_finish_course()
