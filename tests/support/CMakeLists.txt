add_library(test_support STATIC play.c)
target_include_directories(test_support PUBLIC . .. ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC
    TEST_ASSETS="${PROJECT_BINARY_DIR}/share/kadobounce" TEST_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC kado_all_lessons kado_cli ${CMOCKA_LIBRARY})
