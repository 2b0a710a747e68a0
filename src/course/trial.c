#include "trial.h"

#include "child.h"
#include "harness/quiz.h"
#include "launch.h"
#include "source.h"

#include <stdlib.h>
#include <string.h>

/* All the cases take a millisecond. The rest is for a busy machine, or a virus scanner. */
#define PATIENCE_SECONDS 3.0

bool trial_prepare(Builder *builder, Purpose purpose, const Path *folder, Problem *problem)
{
    return builder_open(builder, purpose, folder, problem) && source_stage_all(builder, problem) &&
           builder_configure(builder, problem);
}

/* Returns how many there are. */
static int read_answers(Trial *trial, const char *path)
{
    Bytes bytes;
    if (!file_read(path, sizeof trial->sheet.answers, &bytes, &trial->problem))
        return 0;
    memcpy(trial->sheet.answers, bytes.data, bytes.size);
    free(bytes.data);
    return (int)(bytes.size / sizeof(Value));
}

static Outcome judge(Trial *trial)
{
    trial->verdict = verdict_on(trial->exercise, &trial->sheet);
    trial->shown_case = trial->verdict.first_wrong;
    return trial->verdict.wrong_count == 0 ? PASSED : trial->verdict.unwritten ? UNWRITTEN : WRONG;
}

static Outcome ask(Trial *trial, Builder *builder)
{
    Path program =
        path_print("%s/%s", builder->directory.text, source_target(trial->exercise).text);
    Path answers = path_print("%s.answers", program.text);
    platform_remove(answers.text);
    ChildEnd end = child_run((Child){(const char *[]){program.text, answers.text, NULL},
                                     builder->log, LOG_SIZE, PATIENCE_SECONDS});
    if (end.fate == CHILD_NOT_STARTED) {
        launch_failed(program.text, end.code, &trial->problem);
        return NOT_TRIED;
    }
    if (end.code == QUIZ_CANNOT_WRITE) {
        problem_fail(&trial->problem, "cannot write '%s'", "'%s' に書き込めません", answers.text);
        return NOT_TRIED;
    }
    int answered = read_answers(trial, answers.text);
    if (answered == CASE_COUNT)
        return judge(trial);
    trial->shown_case = answered;
    if (end.fate == CHILD_TIMED_OUT)
        return NEVER_RETURNED;
    return end.code == QUIZ_CALLED_EXIT ? CALLED_EXIT : CRASHED;
}

void trial_run(Trial *trial, Builder *builder, const Exercise *exercise, bool already_built)
{
    *trial = (Trial){.exercise = exercise, .outcome = NOT_TRIED};
    char *text = source_read(&builder->folder, exercise, &trial->problem);
    if (!text) {
        problem_add(&trial->problem, "\n          A fresh copy is at %s",
                    "\n          元のファイルは %s にあります",
                    folder_template(folder_exercise_file(exercise).text).text);
        return;
    }
    trial->wide_line = source_find_wide_character(text);
    free(text);
    exercise_cases(exercise, trial->sheet.cases);
    bool built = already_built || builder_build(builder, source_target(exercise).text);
    trial->outcome = built ? ask(trial, builder) : DID_NOT_COMPILE;
}
