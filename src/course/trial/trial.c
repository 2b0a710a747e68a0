#include "trial.h"

#include "building.h"
#include "c_text.h"
#include "launch.h"
#include "quiz.h"
#include "text_file.h"
#include "tree.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define QUESTIONS "questions.bin"
#define ANSWERS "answers.bin"

void trial_open(Trial *trial, const Task *task, const char *path)
{
    *trial = (Trial){.task = task, .outcome = MISSING};
    if (!path || !path_exists(path))
        return;
    trial->source = text_file_read(path, SOURCE_LIMIT, &trial->problem);
    trial->outcome = trial->source ? DID_NOT_COMPILE : UNREADABLE_FILE;
}

void trial_close(Trial *trial)
{
    free(trial->source);
    trial->source = NULL;
}

static bool write_questions(const Workbench *bench, const Key *key, int first, int count,
                            Problem *problem)
{
    /* New files, since some file systems write a replaced one to the disk at once. */
    Path questions = workbench_path(bench, QUESTIONS), answers = workbench_path(bench, ANSWERS);
    platform_remove(questions.text);
    platform_remove(answers.text);
    Output output;
    if (!output_open(&output, questions.text, problem))
        return false;
    size_t input_count = (size_t)exercise_input_count(&key->exercise);
    for (int i = first; i < first + count; i++)
        fwrite(key->cases[i].in, sizeof(kado_value), input_count, output.stream);
    return output_finish(&output, problem) && tree_write_text(answers.text, "", problem);
}

/* Returns how many there are. */
static int read_answers(const Workbench *bench, kado_value answers[CASE_COUNT])
{
    Bytes bytes = file_bytes(workbench_path(bench, ANSWERS).text, CASE_COUNT * sizeof *answers);
    if (bytes.data)
        memcpy(answers, bytes.data, bytes.size);
    free(bytes.data);
    return (int)(bytes.size / sizeof *answers);
}

bool trial_is_untouched(const Trial *trial)
{
    char *blank = file_source(trial->task->blank.text);
    bool same = blank && trial->source && c_same_code(blank, trial->source);
    free(blank);
    return same;
}

static Outcome judge(Trial *trial, const kado_value answers[CASE_COUNT])
{
    trial->verdict = verdict_on(trial->task->key, answers);
    trial->shown_case = trial->verdict.first_wrong;
    trial->answer = answers[trial->shown_case];
    return trial->verdict.wrong_count == 0 ? PASSED : trial_is_untouched(trial) ? UNWRITTEN : WRONG;
}

static ChildEnd run_quiz(const Workbench *bench, Trial *trial, const char *program)
{
    const kado_exercise *exercise = trial_exercise(trial);
    Phrase inputs = text_print("%d", exercise_input_count(exercise));
    const char *arguments[] = {program, exercise->name, inputs.text, QUESTIONS, ANSWERS, NULL};
    ChildEnd end = workbench_run(bench, arguments, ANSWERS, &trial->printed);
    const char *report = diagnosis_find_report(trial->printed.text);
    if (report && !child_succeeded(end)) {
        trial->crash = diagnosis_of(report, bench->directory.text);
        trial->printed.text[report - trial->printed.text] = '\0';
    }
    return end;
}

static bool ask(const Workbench *bench, Trial *trial, const char *program, Problem *problem)
{
    if (!write_questions(bench, trial->task->key, 0, CASE_COUNT, problem))
        return false;
    Path path = workbench_path(bench, program);
    trial->crash = (Diagnosis){.place_count = 0};
    ChildEnd end = run_quiz(bench, trial, path.text);
    bool is_too_large = !bench->sandboxed && (end.code == ENOMEM || end.code == ENOEXEC);
    if (end.fate == CHILD_NOT_STARTED && !is_too_large)
        return launch_failed(path.text, end.code, problem);

    /* A student's code can end with any status, so we see for ourselves whether the disk is full.
     */
    kado_value answers[CASE_COUNT] = {{0}};
    if (end.code == QUIZ_CANNOT_WRITE &&
        !tree_write(workbench_path(bench, "room.bin").text, answers, sizeof answers, problem))
        return false;
    trial->shown_case = read_answers(bench, answers);
    trial->outcome = trial->shown_case == CASE_COUNT ? judge(trial, answers)
                     : trial->crash.cause.en[0]      ? CRASHED
                     : end.fate == CHILD_TIMED_OUT   ? NEVER_RETURNED
                     : end.code == QUIZ_CALLED_EXIT  ? CALLED_EXIT
                                                     : CRASHED;
    return true;
}

/* Whatever goes wrong in a shared program may be another file's doing, so it is tried alone. */
static bool ask_fairly(const Workbench *bench, Trial *trial, Phrase *program, Problem *problem)
{
    if (!ask(bench, trial, program->text, problem))
        return false;
    if (!trial->shares_program || trial->outcome == PASSED || trial->outcome == UNWRITTEN)
        return true;
    trial->outcome = DID_NOT_COMPILE;
    trial->verdict = (Verdict){0};
    return build_alone(bench, trial, program, problem) &&
           (!program->text[0] || ask(bench, trial, program->text, problem));
}

/* What it has printed is that of all the cases together, so the one that is shown is asked alone.
 */
static bool hear_shown_case(const Workbench *bench, Trial *trial, const char *program,
                            Problem *problem)
{
    bool is_first_and_last = trial->outcome > WRONG && trial->shown_case == 0;
    if (!trial->printed.text[0] || trial->outcome == PASSED || !program[0] || is_first_and_last)
        return true;
    if (!write_questions(bench, trial->task->key, trial->shown_case, 1, problem))
        return false;
    run_quiz(bench, trial, workbench_path(bench, program).text);
    return true;
}

bool trials_run(const Workbench *bench, Trial trials[], int count, Problem *problem)
{
    Phrase programs[MOST_EXERCISES];
    FILE *lock = workbench_lock(bench);
    bool tried = tree_make(bench->directory.text, problem) &&
                 build_trials(bench, trials, count, programs, problem);
    for (int i = 0; tried && i < count; i++)
        tried =
            !programs[i].text[0] || (ask_fairly(bench, &trials[i], &programs[i], problem) &&
                                     hear_shown_case(bench, &trials[i], programs[i].text, problem));
    workbench_unlock(lock);
    return tried;
}
