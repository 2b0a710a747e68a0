# kado_list_lessons(NAMES...) makes the library kado_all_lessons, as demos/all_lessons.h describes it.
function(kado_list_lessons)
    set(text "#include \"all_lessons.h\"\n")
    foreach(name IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER ${name} id)
        string(APPEND text "extern const kado_program kado_program_${id};\n")
        string(APPEND programs "&kado_program_${id}, ")
        list(APPEND libraries lesson_${id})
    endforeach()
    list(LENGTH ARGN length)
    string(APPEND text "const kado_program *const COURSE[] = {${programs}};\n"
        "const int COURSE_LENGTH = ${length};\n")
    file(GENERATE OUTPUT all_lessons.c CONTENT "${text}")

    add_library(kado_all_lessons STATIC ${CMAKE_CURRENT_BINARY_DIR}/all_lessons.c)
    target_include_directories(kado_all_lessons PUBLIC ${PROJECT_SOURCE_DIR}/demos)
    target_link_libraries(kado_all_lessons PUBLIC ${libraries})
endfunction()
