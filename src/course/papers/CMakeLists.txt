file(GLOB kinds CONFIGURE_DEPENDS kinds/*.c)
add_library(kado_papers STATIC figure.c own_question.c paper.c papers.c question.c quiz_command.c
    task_words.c paper_style.c ${kinds})
kado_embed(paper_style.c kado_paper_style paper.css)
target_include_directories(kado_papers PUBLIC .)
target_link_libraries(kado_papers PUBLIC kado_folder kado_command kado_paint kado_runner)
kado_warnings(kado_papers)
