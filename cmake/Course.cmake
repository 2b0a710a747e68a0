# The project's own lessons: each is a program, and all of them together are the library kado_all_lessons.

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
    set(text "#include \"all_lessons.h\"\n")
    foreach(name IN LISTS KADO_LESSONS)
        string(MAKE_C_IDENTIFIER ${name} id)
        string(APPEND text "extern const kado_program kado_program_${id};\n")
        string(APPEND programs "&kado_program_${id}, ")
        list(APPEND libraries lesson_${id})
    endforeach()
    list(LENGTH KADO_LESSONS length)
    string(APPEND text "const kado_program *const COURSE[] = {${programs}};\n"
        "const int COURSE_LENGTH = ${length};\n")
    file(GENERATE OUTPUT all_lessons.c CONTENT "${text}")

    add_library(kado_all_lessons STATIC ${CMAKE_CURRENT_BINARY_DIR}/all_lessons.c)
    target_include_directories(kado_all_lessons PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(kado_all_lessons PUBLIC ${libraries})
    set_property(GLOBAL PROPERTY KADO_LESSONS ${KADO_LESSONS})
endfunction()
