/* kado show NAME [DIR] [OPTIONS] */
#include "launch.h"
#include "source.h"
#include "student.h"
#include "trial.h"

enum { LINKER_LINES = 20 };

bool student_show(Request *request, Problem *problem)
{
    const Exercise *exercise = student_take_exercise(request, problem);
    Path folder;
    Builder builder;
    if (!exercise || !folder_find(request_take_word(request), &folder, problem) ||
        !trial_prepare(&builder, FOR_SHOW, &folder, problem))
        return false;

    /* A function that crashes or hangs would take the window with it, so it is tried first. */
    Trial trial;
    trial_run(&trial, &builder, exercise, false);
    if (trial.outcome > WRONG) {
        trial_print_headline(&trial, request);
        trial_print_details(&trial, &builder, request);
        return problem_fail(problem, "%s can be shown once it compiles and returns an answer",
                            "%s は、コンパイルできて答えを返すようになると表示できます",
                            folder_exercise_file(exercise).text);
    }

    Phrase target = text_print("%s-scene", source_target(exercise).text);
    if (!builder_build(&builder, target.text)) {
        builder_print_log(&builder, stderr, LINKER_LINES);
        return problem_fail(problem, "the scene could not be built",
                            "場面をビルドできませんでした");
    }
    Phrase setting = text_print("case=%d", trial.shown_case + 1);
    return launch(request, path_print("%s/%s", builder.directory.text, target.text).text,
                  (const char *[]){trial.outcome == PASSED ? NULL : "--set", setting.text, NULL},
                  problem) ||
           problem_add(problem, "; the scene gives %s() more inputs than 'kado check' does",
                       "。場面では、'kado check' にない入力でも %s() を呼び出します",
                       exercise->function);
}
