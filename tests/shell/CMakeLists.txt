add_library(test_apps STATIC apps.c)
target_link_libraries(test_apps PUBLIC test_support)

foreach(name commands devices menu paint words)
    kado_add_test(shell ${name} test_apps)
endforeach()
kado_add_test_for_each_lesson(shell screen test_apps)

target_sources(test_shell_menu PRIVATE ${PROJECT_SOURCE_DIR}/src/launcher/menu/cards.c)
target_include_directories(test_shell_menu PRIVATE ${PROJECT_SOURCE_DIR}/src/launcher/menu)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demos/*.[ch]
    ${PROJECT_SOURCE_DIR}/src/*.[ch])
kado_embed(all_source.c all_source ${sources})
target_sources(test_shell_words PRIVATE all_source.c)

find_package(GIF 5 QUIET)
if(GIF_FOUND)
    kado_add_test(shell gif test_apps GIF::GIF)
endif()

kado_add_script_test(shell.command-line command_line.sh)
foreach(lesson IN LISTS lessons)
    kado_add_script_test(headless.${lesson} headless.sh ${lesson})
endforeach()
