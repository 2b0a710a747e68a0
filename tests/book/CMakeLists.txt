# The book's tests are Python, like the scripts that make it.
find_package(Python3 3.9 COMPONENTS Interpreter)
if(NOT Python3_FOUND OR CMAKE_CROSSCOMPILING)
    message(STATUS "The book's tests are left out: they need Python 3.9 or later")
    return()
endif()

file(STRINGS ${PROJECT_SOURCE_DIR}/assets/book/README.md chapters REGEX "\\(en/.*\\.md\\)")
list(TRANSFORM chapters REPLACE ".*\\(en/(.*)\\.md\\).*" "\\1")
foreach(chapter IN LISTS chapters)
    add_test(NAME book.${chapter} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check.py
        ${KADO_TESTED_PROGRAMS} ${chapter})
    set_tests_properties(book.${chapter} PROPERTIES TIMEOUT 600
        ENVIRONMENT "CC=${CMAKE_C_COMPILER};KADO_SANITIZERS=${KADO_SANITIZERS}")
endforeach()
add_test(NAME book.public-names
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/public_names.py)
kado_add_script_test(book.command command.sh ${PROJECT_SOURCE_DIR})
