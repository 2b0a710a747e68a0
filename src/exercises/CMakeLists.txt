kado_add_layer(exercises dice.c key.c key_file.c value.c verdict.c USES kado_text)

# course/ is laid out as an instructor's own course is, and its course.txt is the one list. Each
# exercise's symbol is renamed after it, so that all of them can be linked together.
configure_file(course/course.txt ${KADO_SHARE}/course/course.txt COPYONLY)
file(STRINGS course/course.txt weeks REGEX "^week ")
string(REGEX REPLACE "week +[0-9]+" "" names "${weeks}")
string(REGEX MATCHALL "[a-z0-9_-]+" names "${names}")

foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER kado_exercise_${name} id)
    target_sources(kado_exercises PRIVATE course/${name}/exercise.c)
    set_source_files_properties(course/${name}/exercise.c PROPERTIES
        COMPILE_DEFINITIONS kado_this_exercise=${id})
    configure_file(course/${name}/blank.c ${KADO_SHARE}/course/${name}/blank.c COPYONLY)
    string(APPEND declarations "extern const kado_exercise ${id};\n")
    string(APPEND addresses "&${id}, ")
endforeach()
file(GENERATE OUTPUT built_in.c CONTENT "#include \"built_in.h\"\n${declarations}
const kado_exercise *const BUILT_IN_EXERCISES[] = {${addresses}NULL};\n")
target_sources(kado_exercises PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.c)
target_include_directories(kado_exercises PRIVATE course)
