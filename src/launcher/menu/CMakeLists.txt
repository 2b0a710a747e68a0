add_library(kado_menu STATIC cards.c menu.c)
target_include_directories(kado_menu PUBLIC .)
target_link_libraries(kado_menu PUBLIC kado_all_lessons kado_cli)
kado_warnings(kado_menu)
