#include "breaker_build.h"

#include "builder.h"
#include "building.h"
#include "feedback.h"
#include "self.h"
#include "tree.h"

#include <stdlib.h>

typedef struct {
    Trial trials[MOST_EXERCISES]; /* those that return answers, right or wrong */
    int count;
    Path set, wrong; /* breaker/main.c says what these variables mean */
} Answers;

/* Each is tried as `kado check` tries it. One that crashes or hangs would take the window with it,
 * so its part is left asleep. */
static bool try_answers(const Request *request, const Folder *folder, const Course *course,
                        Answers *answers, Problem *problem)
{
    Workbench bench = folder_checking_bench(folder);
    answers->set = path_print("KADO_SET=");
    answers->wrong = path_print("KADO_WRONG=");
    for (const Task *task = course->tasks; task < course->tasks + course->count; task++) {
        if (task->key->text) /* an instructor's own has no part in the game */
            continue;
        const kado_exercise *exercise = &task->key->exercise;
        Trial *trial = &answers->trials[answers->count];
        folder_open_trial(folder, task, trial);
        if (trial_is_untouched(trial))
            trial->outcome = UNWRITTEN;
        bool tried = trial->outcome == UNWRITTEN || trials_run(&bench, trial, 1, problem);
        text_append(answers->set.text, PATH_SIZE, " %s", exercise->name);
        if (trial->outcome == WRONG)
            text_append(answers->wrong.text, PATH_SIZE, " %s", exercise->name);
        if (tried && trial->outcome > UNWRITTEN)
            fprintf(stderr, "%s\n", feedback_headline(trial, request->language).text);
        if (trial->outcome == PASSED || trial->outcome == WRONG)
            answers->count++;
        else
            trial_close(trial);
        if (!tried)
            return false;
    }
    return true;
}

/* Their names are hidden, so two files may have helpers of the same name. */
static bool compile_answers(const Workbench *bench, Answers *answers, Problem *problem)
{
    Log list = {""};
    for (int i = 0; i < answers->count; i++) {
        Phrase object;
        if (!build_hidden_object(bench, &answers->trials[i], &object, problem))
            return false;
        if (object.text[0])
            text_append(list.text, LOG_SIZE, "%s\n", object.text);
    }
    return tree_write_text(workbench_path(bench, "answers.txt").text, list.text, problem);
}

static bool build_program(const Folder *folder, Answers *answers, Problem *problem)
{
    Builder builder =
        builder_open(folder, self_path("share/kadobounce/" BREAKER_NAME).text, BREAKER_NAME, NULL);
    bool built = compile_answers(&builder.bench, answers, problem) &&
                 builder_make(&builder, BREAKER_NAME,
                              (kado_text){"the block breaker could not be built",
                                          "ブロック崩しをビルドできませんでした"},
                              problem);
    builder_close(&builder);
    return built;
}

bool breaker_launch(Request *request, const Folder *folder, bool only_builds, Child manner,
                    Problem *problem)
{
    Answers *answers = calloc(1, sizeof *answers);
    if (!answers)
        return problem_out_of_memory(problem);
    Course course;
    Path program = folder_path(folder, "build/" BREAKER_NAME "/" BREAKER_NAME);
    bool done = folder_open_course(folder, &course, problem) &&
                folder_check_path(folder->path.text, problem) &&
                try_answers(request, folder, &course, answers, problem) &&
                build_program(folder, answers, problem);
    manner.variables = (const char *[]){answers->set.text, answers->wrong.text, NULL};
    if (done && only_builds)
        puts(program.text);
    else if (done)
        done = launch_as(request, program.text, (const char *[]){NULL}, manner, problem) ||
               problem_add(problem,
                           "; the game gives your functions larger numbers than the check does",
                           "。ゲームでは、チェックよりも大きな数であなたの関数を呼び出します");
    for (int i = 0; i < answers->count; i++)
        trial_close(&answers->trials[i]);
    free(answers);
    course_close(&course);
    return done;
}
