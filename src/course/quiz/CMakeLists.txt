kado_add_layer(quiz quiz.c USES kado::core)

# A sanitizer cannot start under the sandbox's limit on memory, so the quiz brings its own core.
if(KADO_SANITIZE)
    get_target_property(core_sources kado_core SOURCES)
    list(TRANSFORM core_sources PREPEND ${PROJECT_SOURCE_DIR}/src/core/)
    target_sources(kado_quiz PRIVATE ${core_sources})
    target_include_directories(kado_quiz PRIVATE ${PROJECT_SOURCE_DIR}/src/core)
    target_compile_options(kado_quiz PRIVATE -fno-sanitize=all)
endif()

# kado runs the compiler itself, and finds the headers where an installed tree has them.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include/kado/*.h)
foreach(header IN LISTS headers)
    configure_file(${PROJECT_SOURCE_DIR}/${header} ${PROJECT_BINARY_DIR}/${header} COPYONLY)
endforeach()
