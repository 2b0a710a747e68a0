# One line a lesson, in course order.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(${PROJECT_SOURCE_DIR}/cmake/Course.cmake)

kado_course_lesson(bouncing-ball)
kado_course_lesson(gravity)
kado_course_lesson(paddle)
kado_course_lesson(corner-bounce)
kado_course_lesson(flappy)
kado_course_lesson(block-breaker)
kado_course_lesson(hit-test)
kado_course_lesson(mouse-bounce)
kado_course_lesson(collector)
kado_course_lesson(tunneling)
kado_course_lesson(billiards)
kado_course_lesson(gas)
kado_course_lesson(platformer)

kado_finish_course()
