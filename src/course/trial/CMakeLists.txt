kado_add_layer(trial advice.c building.c diagnosis.c feedback.c note.c sanitizers.c staging.c
    symbols.c trial.c workbench.c USES kado_command kado_exercises kado_files)

# The quiz has a main() of its own, so only its header is used here.
target_include_directories(kado_trial PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/../quiz>)
add_dependencies(kado_trial kado_quiz)
