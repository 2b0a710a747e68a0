if(KADO_INSTALL)
    kado_add_script_test(install.moved moved.sh)
    set_tests_properties(install.moved PROPERTIES ENVIRONMENT "${KADO_STUDENT_ENVIRONMENT}")
endif()
