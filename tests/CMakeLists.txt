find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(WARNING "The tests need cmocka (Debian: libcmocka-dev). The lessons build without it.")
    # Fails, so that a run with nothing tested cannot pass for a good one.
    add_test(NAME cmocka-is-missing COMMAND ${CMAKE_COMMAND} -E false)
    return()
endif()

# kado_add_test(GROUP NAME LIBRARIES...) makes the test GROUP.NAME from test_NAME.c.
function(kado_add_test group name)
    set(target test_${group}_${name})
    add_executable(${target} test_${name}.c)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE ${ARGN} ${CMOCKA_LIBRARY})
    add_test(NAME ${group}.${name} COMMAND ${target})
endfunction()

add_subdirectory(core)
if(KADO_BUILD_DEMOS)
    foreach(group runner lessons shell window launcher install manual)
        add_subdirectory(${group})
    endforeach()
endif()
