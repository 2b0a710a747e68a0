# The project's own lessons: each is a program, and all of them together are the library kado_all_lessons.

include(${CMAKE_CURRENT_LIST_DIR}/AllLessons.cmake)

set(KADO_LESSONS "")
file(GLOB common_sources CONFIGURE_DEPENDS common/*.c)
add_library(lessons_common STATIC ${common_sources})
target_link_libraries(lessons_common PUBLIC kado::shell kado::bodies)
kado_warnings(lessons_common)

# The lesson is NAME.c, or all of the folder NAME.
function(kado_course_lesson name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}.c ${name}/*.c)
    string(MAKE_C_IDENTIFIER ${name} id)
    kado_add_lesson(${name} ${sources} QUOTE ${common_sources})
    target_link_libraries(lesson_${id} PUBLIC lessons_common)
    target_include_directories(lesson_${id} PRIVATE .)
    kado_warnings(lesson_${id})
    set(KADO_LESSONS ${KADO_LESSONS} ${name} PARENT_SCOPE)
endfunction()

function(kado_finish_course)
    kado_list_lessons(${KADO_LESSONS})
    set_property(GLOBAL PROPERTY KADO_LESSONS ${KADO_LESSONS})
endfunction()
