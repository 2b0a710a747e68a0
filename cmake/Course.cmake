# The project's own lessons: each is a program, and all of them together are the library kado_course.

set(KADO_LESSONS "")
set(common_sources ${CMAKE_CURRENT_SOURCE_DIR}/common/scene.c
    ${CMAKE_CURRENT_SOURCE_DIR}/common/rectangle.c)
add_library(lessons_common STATIC ${common_sources})
target_link_libraries(lessons_common PUBLIC kado::shell)
kado_warnings(lessons_common)

function(kado_course_lesson name)
    string(MAKE_C_IDENTIFIER ${name} id)
    kado_add_lesson(${name} ${ARGN} QUOTE ${common_sources})
    target_link_libraries(lesson_${id} PUBLIC lessons_common)
    kado_warnings(lesson_${id})
    set(KADO_LESSONS ${KADO_LESSONS} ${name} PARENT_SCOPE)
endfunction()

function(kado_finish_course)
    set(text "#include \"course.h\"\n")
    foreach(name IN LISTS KADO_LESSONS)
        string(MAKE_C_IDENTIFIER ${name} id)
        string(APPEND text "extern const kado_program kado_program_${id};\n")
        string(APPEND programs "&kado_program_${id}, ")
        list(APPEND libraries lesson_${id})
    endforeach()
    list(LENGTH KADO_LESSONS length)
    string(APPEND text "const kado_program *const COURSE[] = {${programs}};\n"
        "const int COURSE_LENGTH = ${length};\n")
    file(GENERATE OUTPUT course.c CONTENT "${text}")

    add_library(kado_course STATIC ${CMAKE_CURRENT_BINARY_DIR}/course.c)
    target_include_directories(kado_course PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(kado_course PUBLIC ${libraries})
    set_property(GLOBAL PROPERTY KADO_LESSONS ${KADO_LESSONS})
endfunction()
