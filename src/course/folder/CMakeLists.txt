kado_add_layer(folder course.c course_list.c folder.c own_exercise.c templates.c write_up.c
    USES kado_trial)

# An instructor's exercise.c is linked with this, and with whatever our libraries were built with.
kado_add_layer(key_writer key_writer.c USES kado_exercises)
add_dependencies(kado_folder kado_key_writer)
find_package(Iconv REQUIRED)
set(options ${KADO_SANITIZERS} ${Iconv_LIBRARIES})
list(TRANSFORM options REPLACE ".+" "\"\\0\",")
string(REPLACE ";" "" options "${options}")
set_source_files_properties(own_exercise.c PROPERTIES COMPILE_DEFINITIONS "KADO_LINK_OPTIONS=${options}")
