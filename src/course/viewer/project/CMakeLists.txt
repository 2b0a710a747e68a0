# The project that `kado show` builds inside a student's folder. It lives with kado, so that a later
# release can change it. kado puts the student's file into the build directory first, as answer.c,
# with a scene.c that calls it.
cmake_minimum_required(VERSION 3.16)
project(scene LANGUAGES C)
find_package(kado REQUIRED COMPONENTS shell)

# A student should see the compiler's words and no others.
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

set(source ${PROJECT_BINARY_DIR}/scene.c)
file(WRITE ${PROJECT_BINARY_DIR}/assets.txt "${KADO_ASSETS}")
kado_embed(assets.c kado_student_assets ${PROJECT_BINARY_DIR}/assets.txt)
kado_embed(text.c kado_student_source ${PROJECT_BINARY_DIR}/answer.c)
add_executable(scene ${source} text.c assets.c)
target_compile_options(scene PRIVATE "-iquote${KADO_FOLDER}/exercises")
target_link_libraries(scene PRIVATE kado::scenes)
