add_library(launcher_harness STATIC harness.c)
target_compile_definitions(launcher_harness PUBLIC _XOPEN_SOURCE=700
    KADO_PROGRAM="$<TARGET_FILE:kado>" SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}"
    SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch")
target_link_libraries(launcher_harness PUBLIC kado_exercises kado_files test_support)
add_dependencies(launcher_harness kado)
find_package(LibArchive QUIET)
target_compile_definitions(launcher_harness PUBLIC HAS_ZIP=$<BOOL:${LibArchive_FOUND}>
    HAS_MARKDOWN=$<BOOL:${KADO_HAS_MARKDOWN}>
    IS_SANITIZED=$<BOOL:${KADO_SANITIZE}>)

# A student's code is built with the libraries' own compiler and SDL, as sanitizers require.
set(environment CC=${CMAKE_C_COMPILER} CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH} LC_ALL=C)
set(KADO_STUDENT_ENVIRONMENT ${environment} PARENT_SCOPE)

set(names advice breaker
    check command corrections course folder gradebook hand_ins mark mistakes pack play
    show term)
if(NOT WIN32)
    list(APPEND names crash games sandbox)
endif()
foreach(name IN LISTS names)
    kado_add_test(launcher ${name} launcher_harness)
    set_tests_properties(launcher.${name} PROPERTIES ENVIRONMENT "${environment}"
        SKIP_RETURN_CODE 77)
endforeach()
target_link_libraries(test_launcher_breaker PRIVATE kado_breaker)
target_link_libraries(test_launcher_mistakes PRIVATE kado_trial)
target_compile_definitions(test_launcher_mistakes PRIVATE
    HEADERS="${PROJECT_SOURCE_DIR}/include" QUIZ="$<TARGET_FILE:kado_quiz>" CORE="$<TARGET_FILE:kado_core>")
kado_add_test(launcher platform kado_files)
kado_add_test(launcher roll kado_marking)
kado_add_script_test(launcher.recipes recipes.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(launcher.recipes PROPERTIES ENVIRONMENT "${environment}")

kado_add_lesson(duel ${PROJECT_SOURCE_DIR}/assets/templates/duel/duel.c)
kado_warnings(lesson_duel)
kado_add_test(launcher duel lesson_duel test_support)
set(shooter ${PROJECT_SOURCE_DIR}/assets/templates/shooter)
kado_add_lesson(shooter ${shooter}/shooter.c ${shooter}/stage.c ${shooter}/things.c ${shooter}/draw.c)
kado_add_lesson(slingshot ${PROJECT_SOURCE_DIR}/assets/templates/slingshot/slingshot.c)
foreach(name shooter slingshot)
    kado_warnings(lesson_${name})
    kado_add_test(launcher ${name} lesson_${name} test_support)
endforeach()
kado_add_script_test(window.duel duel.sh)
set_tests_properties(window.duel PROPERTIES ENVIRONMENT "${environment}")
