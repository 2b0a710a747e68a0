add_executable(list_questions list_questions.c)
target_link_libraries(list_questions PRIVATE kado_papers)
kado_add_python_test(papers.answers answers.py $<TARGET_FILE:list_questions>)
kado_add_python_test(papers.command command.py ${KADO_TESTED_PROGRAMS})
