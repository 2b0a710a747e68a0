# `kado lecture`: giving a lecture, and writing its handout or its page.
add_library(kado_lecture STATIC handout.c handout_board.c lecture_checks.c lecture_command.c
    lecture_page.c page_program.c page_style.c)
kado_embed(page_style.c kado_handout_style handout.css)
target_include_directories(kado_lecture PUBLIC .)
target_link_libraries(kado_lecture PUBLIC kado_lecture_file kado_command kado_files kado_kit)
kado_warnings(kado_lecture)
