add_executable(kado lessons.c main.c menu/cards.c menu/menu.c)
target_link_libraries(kado PRIVATE kado_all_lessons kado_course kado_shell_inside)
set_target_properties(kado PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
kado_warnings(kado)

# Building the command builds all that it may start.
get_property(programs GLOBAL PROPERTY KADO_LESSONS)
list(TRANSFORM programs PREPEND kado-)
add_dependencies(kado ${programs})
