add_library(test_apps STATIC apps.c)
target_include_directories(test_apps PUBLIC .)
target_link_libraries(test_apps PUBLIC test_support)

add_library(fake_host OBJECT ../support/fake_host.c fake_window.c)
target_link_libraries(fake_host PUBLIC test_apps)

# These are linked with no SDL at all.
foreach(name commands events explanation paint scores touch)
    kado_add_test(shell ${name} fake_host)
    set_target_properties(test_shell_${name} PROPERTIES KADO_OWN_HOST ON)
endforeach()
foreach(name own_assets own_keys own_play)
    kado_add_test(shell ${name} fake_host)
    target_sources(test_shell_${name} PRIVATE own_game.c)
    set_target_properties(test_shell_${name} PROPERTIES KADO_OWN_HOST ON)
endforeach()
set(state "${CMAKE_CURRENT_BINARY_DIR}/own state")
set_tests_properties(shell.scores PROPERTIES ENVIRONMENT "XDG_STATE_HOME=${state}")
kado_add_test_for_each_lesson(shell frames fake_host)
set_target_properties(test_shell_frames PROPERTIES KADO_OWN_HOST ON)

# These measure the real font.
foreach(name labels menu phone svg words)
    kado_add_test(shell ${name} test_apps)
endforeach()
kado_add_test_for_each_lesson(shell screen test_apps)

target_link_libraries(test_shell_menu PRIVATE kado_menu)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/demos/*.[ch]
    ${PROJECT_SOURCE_DIR}/src/*.[ch])
string(JOIN "\n" sources ${sources})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/sources.txt "${sources}")
target_compile_definitions(test_shell_words PRIVATE SOURCES="${CMAKE_CURRENT_BINARY_DIR}/sources.txt")

find_package(GIF 5 QUIET)
if(GIF_FOUND)
    kado_add_test(shell gif test_apps GIF::GIF)
endif()

kado_add_script_test(shell.command-line command_line.sh)
foreach(lesson IN LISTS lessons)
    kado_add_script_test(headless.${lesson} headless.sh ${lesson})
endforeach()
# The menu finds the lectures from where the program is.
set_target_properties(test_shell_menu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
