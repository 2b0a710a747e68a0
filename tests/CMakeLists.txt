find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(WARNING "The tests need cmocka (Debian: libcmocka-dev). The lessons build without it.")
    # Fails, so that a run with nothing tested cannot pass for a good one.
    add_test(NAME cmocka-is-missing COMMAND ${CMAKE_COMMAND} -E false)
    return()
endif()

function(kado_add_test_program target source)
    add_executable(${target} ${source})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
endfunction()

# kado_add_test(GROUP NAME LIBRARIES...) makes the test GROUP.NAME from test_NAME.c.
function(kado_add_test group name)
    kado_add_test_program(test_${group}_${name} test_${name}.c ${ARGN})
    add_test(NAME ${group}.${name} COMMAND test_${group}_${name})
    set_tests_properties(${group}.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

# The same, run once with the name of each lesson.
function(kado_add_test_for_each_lesson group name)
    kado_add_test_program(test_${group}_${name} test_${name}.c ${ARGN})
    foreach(lesson IN LISTS lessons)
        add_test(NAME ${name}.${lesson} COMMAND test_${group}_${name} ${lesson})
        set_tests_properties(${name}.${lesson} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
    endforeach()
endfunction()

# kado_add_script_test(NAME SCRIPT ARGUMENTS...) runs a bash script that may skip itself.
find_program(BASH bash)
set(KADO_TESTED_PROGRAMS ${PROJECT_BINARY_DIR}/bin CACHE PATH "Where scripts find the programs")
function(kado_add_script_test name script)
    add_test(NAME ${name}
        COMMAND ${BASH} ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${KADO_TESTED_PROGRAMS} ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endfunction()

# The same for a test in Python, as the scripts that make the book are. It may use the compiler.
find_package(Python3 3.9 COMPONENTS Interpreter QUIET)
function(kado_add_python_test name script)
    if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
        add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    else()
        add_test(NAME ${name} COMMAND ${BASH} -c "echo 'SKIPPED: it needs Python 3.9'; exit 77")
    endif()
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
        ENVIRONMENT "CC=${CMAKE_C_COMPILER};KADO_SANITIZERS=${KADO_SANITIZERS};PYTHONUTF8=1")
endfunction()

add_subdirectory(core)
add_subdirectory(bodies)
if(KADO_BUILD_DEMOS)
    get_property(lessons GLOBAL PROPERTY KADO_LESSONS)
    foreach(group support runner lessons host shell window lecture launcher formats install manual book term papers plain)
        add_subdirectory(${group})
    endforeach()
    kado_add_script_test(layers layers.sh ${PROJECT_SOURCE_DIR})
endif()
