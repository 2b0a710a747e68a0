add_executable(kado cards.c launch.c lessons.c main.c menu.c request.c)
target_link_libraries(kado PRIVATE kado_course kado_shell_inside)
set_target_properties(kado PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
kado_warnings(kado)
