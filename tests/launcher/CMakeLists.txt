add_library(launcher_harness STATIC harness.c)
target_include_directories(launcher_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(launcher_harness PUBLIC _XOPEN_SOURCE=700
    KADO_PROGRAM="$<TARGET_FILE:kado>" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}"
    SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_link_libraries(launcher_harness PUBLIC kado_exercises kado_course)
add_dependencies(launcher_harness kado)

foreach(name check command folder mistakes play show)
    kado_add_test(launcher ${name} launcher_harness)
    # A student's code is built by the compiler that built the libraries, as sanitizers require.
    set_tests_properties(launcher.${name} PROPERTIES ENVIRONMENT
        "CC=${CMAKE_C_COMPILER};CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH};LC_ALL=C;SDL_VIDEODRIVER=dummy")
endforeach()
