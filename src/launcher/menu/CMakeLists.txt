add_library(kado_menu STATIC cards.c cards_draw.c loop.c menu_window.c)
target_include_directories(kado_menu PUBLIC .)
target_link_libraries(kado_menu PUBLIC kado_lecture_file)
kado_warnings(kado_menu)
