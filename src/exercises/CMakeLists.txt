kado_add_layer(exercises dice.c key.c key_file.c names.c value.c verdict.c USES kado_text)

# Sets `names` to the exercises that a course.txt lists, and adds the C array of them to `arrays`.
macro(list_exercises array file)
    configure_file(course/${file} ${KADO_SHARE}/course/${file} COPYONLY)
    file(STRINGS course/${file} weeks REGEX "^week ")
    string(REGEX REPLACE "week +[0-9]+" "" names "${weeks}")
    string(REGEX MATCHALL "[a-z0-9_-]+" names "${names}")
    string(APPEND arrays "const kado_exercise *const ${array}[] = {")
    foreach(name IN LISTS names)
        string(MAKE_C_IDENTIFIER kado_exercise_${name} id)
        string(APPEND arrays "&${id}, ")
    endforeach()
    string(APPEND arrays "NULL};\n")
endmacro()

# course/ is laid out as an instructor's own course is, and the term's list names all that is in it.
# Each exercise's symbol is renamed after it, so that all of them can be linked together.
list_exercises(BUILT_IN_EXERCISES course.txt)
list_exercises(ALL_EXERCISES term/course.txt)
foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER kado_exercise_${name} id)
    target_sources(kado_exercises PRIVATE course/${name}/exercise.c)
    set_source_files_properties(course/${name}/exercise.c PROPERTIES
        COMPILE_DEFINITIONS kado_this_exercise=${id})
    configure_file(course/${name}/blank.c ${KADO_SHARE}/course/${name}/blank.c COPYONLY)
    string(APPEND declarations "extern const kado_exercise ${id};\n")
endforeach()
file(GENERATE OUTPUT built_in.c CONTENT "#include \"built_in.h\"\n${declarations}${arrays}")
target_sources(kado_exercises PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in.c)
target_include_directories(kado_exercises PRIVATE course)
