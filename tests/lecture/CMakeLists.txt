kado_add_test(lecture file test_support kado_lecture)
kado_add_test(lecture playing fake_host kado_lecture)
kado_add_test(lecture shipped fake_host kado_lecture)
set_target_properties(test_lecture_playing test_lecture_shipped PROPERTIES KADO_OWN_HOST ON)
# A slide's lesson finds its levels and fonts from where the program is.
set_target_properties(test_lecture_file test_lecture_playing test_lecture_shipped PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
kado_add_test(lecture late_weeks fake_host kado_lecture)
set_target_properties(test_lecture_late_weeks PROPERTIES
    KADO_OWN_HOST ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
kado_add_script_test(lecture.command command.sh)
kado_add_test(lecture weeks_3_4 fake_host kado_lecture)
set_target_properties(test_lecture_weeks_3_4 PROPERTIES
    KADO_OWN_HOST ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
kado_add_test(lecture board fake_host kado_lecture)
set_target_properties(test_lecture_board PROPERTIES
    KADO_OWN_HOST ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test_lecture_board book)
kado_add_script_test(lecture.teach teach.sh)
kado_add_script_test(lecture.guests guests.sh)
