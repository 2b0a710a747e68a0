kado_add_script_test(formats.untidy untidy.sh ${PROJECT_SOURCE_DIR})
kado_add_script_test(formats.release-1.1 release_1_1.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(formats.untidy formats.release-1.1 PROPERTIES
    ENVIRONMENT "${KADO_STUDENT_ENVIRONMENT}")
