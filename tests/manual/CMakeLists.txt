file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page README.md README.ja.md ${pages})
    string(REGEX REPLACE "^docs/|\\.md$" "" name ${page})
    kado_add_script_test(manual.${name} page.sh ${PROJECT_SOURCE_DIR}/${page})
endforeach()
kado_add_script_test(manual.run-script run_script.sh ${PROJECT_SOURCE_DIR})
kado_add_script_test(manual.twins twins.sh ${PROJECT_SOURCE_DIR})

# Writes the first block of C on a page to a file.
function(extract_example page file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(READ ${PROJECT_SOURCE_DIR}/${page} text)
    string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${file}.new "${CMAKE_MATCH_1}")
    configure_file(${CMAKE_CURRENT_BINARY_DIR}/${file}.new ${file} COPYONLY)
endfunction()

extract_example(docs/core.md core_example.c)
add_executable(core_example core_example.c)
target_link_libraries(core_example PRIVATE kado::core)
add_test(NAME manual.core-example COMMAND core_example)
set_tests_properties(manual.core-example PROPERTIES PASS_REGULAR_EXPRESSION "^y = 395, vy = 0[\r\n]")

extract_example(docs/bodies.md bodies_example.c)
add_executable(bodies_example bodies_example.c)
target_link_libraries(bodies_example PRIVATE kado::bodies)
add_test(NAME manual.bodies-example COMMAND bodies_example)
set_tests_properties(manual.bodies-example PROPERTIES PASS_REGULAR_EXPRESSION "^y = 390\\.0[\r\n]")

extract_example(docs/writing-a-lesson.md tether.c)
set(KADO_ASSETS ${PROJECT_BINARY_DIR}/share/kadobounce)
kado_add_lesson(tether ${CMAKE_CURRENT_BINARY_DIR}/tether.c)
add_test(NAME manual.lesson-example COMMAND kado-tether --headless --steps 600
    --compare method=euler,semi-implicit --show code --screenshot tether.png)
extract_example(docs/ja/writing-a-lesson.md tether_ja.c)
kado_add_lesson(tether-ja ${CMAKE_CURRENT_BINARY_DIR}/tether_ja.c)
add_test(NAME manual.lesson-example-ja COMMAND kado-tether-ja --headless --steps 600 --lang ja
    --compare method=euler,semi-implicit --show code --screenshot tether-ja.png)

kado_add_script_test(manual.game-example game.sh ${PROJECT_SOURCE_DIR} docs/writing-a-game.md)
kado_add_script_test(manual.game-example-ja game.sh ${PROJECT_SOURCE_DIR} docs/ja/writing-a-game.md)
set_tests_properties(manual.game-example manual.game-example-ja PROPERTIES
    ENVIRONMENT "${KADO_STUDENT_ENVIRONMENT}")
