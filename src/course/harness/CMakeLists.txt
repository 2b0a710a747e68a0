# The project that `kado check` and `kado show` build inside a student's folder. It lives with kado,
# so that a later release can change it. kado puts exercise-N.c into the build directory first.
cmake_minimum_required(VERSION 3.16)
project(exercises LANGUAGES C)

if(KADO_PURPOSE STREQUAL "show")
    find_package(kado REQUIRED COMPONENTS shell)
    file(WRITE ${PROJECT_BINARY_DIR}/assets.txt "${KADO_ASSETS}")
    kado_embed(assets.c kado_student_assets ${PROJECT_BINARY_DIR}/assets.txt)
else()
    find_package(kado REQUIRED COMPONENTS core)
endif()

# A student should see the compiler's words and no others.
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
# Older compilers only warn of these, and the program then gives nonsense.
add_compile_options(-Werror=implicit-function-declaration -Werror=return-type)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_options("-iquote${KADO_FOLDER}/exercises")

foreach(number RANGE 1 ${KADO_EXERCISE_COUNT})
    set(name exercise-${number})
    set(source ${PROJECT_BINARY_DIR}/${name}.c)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE kado::quiz)
    if(KADO_PURPOSE STREQUAL "show")
        kado_embed(${name}-text.c kado_student_source ${source})
        add_executable(${name}-scene ${source} ${name}-text.c assets.c)
        target_link_libraries(${name}-scene PRIVATE kado::scenes)
    endif()
endforeach()
