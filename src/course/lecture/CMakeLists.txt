# Reading a lecture, which the menu and the web page do too.
add_library(kado_lecture_file STATIC board_lines.c book_parts.c file_start.c crowding.c lecture_file.c
    run_line.c weeks.c)
target_include_directories(kado_lecture_file PUBLIC .)
target_link_libraries(kado_lecture_file PUBLIC kado_all_lessons kado_cli)
kado_warnings(kado_lecture_file)

if(NOT KADO_WEB)
    add_library(kado_lecture STATIC handout.c handout_board.c lecture_checks.c lecture_command.c page_style.c)
    kado_embed(page_style.c kado_handout_style handout.css)
    target_link_libraries(kado_lecture PUBLIC kado_lecture_file kado_command)
    kado_warnings(kado_lecture)
endif()
