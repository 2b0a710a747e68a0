/* kado show NAME [DIR] [--mistake N] [--course DIR] [OPTIONS] */
#include "builder.h"
#include "feedback.h"
#include "launch.h"
#include "self.h"
#include "student.h"
#include "tree.h"
#include "words.h"

enum { NO_MISTAKE = -1 };

/* viewer/viewer.h says what the variables mean. A scene opens at a failing case, if there is one.
 */
static bool open_scene(Request *request, const char *program, const Task *task, int mistake,
                       const char *key_file, Verdict verdict, Problem *problem)
{
    Phrase setting = text_print("case=%d", verdict.first_wrong + 1);
    const char *options[] = {verdict.wrong_count > 0 ? "--set" : NULL, setting.text, NULL};
    Phrase exercise = text_print("KADO_EXERCISE=%s", task->key->exercise.name),
           number = text_print("KADO_MISTAKE=%d", mistake);
    Path key = path_print("KADO_KEY=%s", task->key->text ? key_file : "");
    const char *variables[] = {exercise.text, number.text, key.text, NULL};
    return launch_as(request, program, options, (Child){.variables = variables}, problem);
}

/* Only an instructor's exercise needs this: the viewer has ours built in. */
static bool save_key(const Task *task, const char *path, Problem *problem)
{
    return !task->key->text || key_write(task->key, path, problem);
}

static bool show_mistake(Request *request, const Task *task, int mistake, Problem *problem)
{
    Path scratch;
    if (!exercise_has_mistake(&task->key->exercise, mistake, problem) ||
        !tree_make_temporary(&scratch, problem))
        return false;
    Path key = path_print("%s/key.txt", scratch.text);
    platform_catch_interrupts(); /* so that Ctrl+C leaves no scratch behind */
    bool shown = save_key(task, key.text, problem) &&
                 open_scene(request, self_path("bin/kado-mistake").text, task, mistake, key.text,
                            verdict_on(task->key, task->key->answers[mistake]), problem);
    tree_remove(scratch.text);
    return shown;
}

static bool refuse_unanswered(const Request *request, const Trial *trial, Problem *problem)
{
    Note note = {request->language, FEEDBACK_INDENT};
    feedback_add_details(&note, trial);
    printf("%s\n%s", feedback_headline(trial, request->language).text, note.text);
    return problem_fail(problem, "%s can be shown once it compiles and returns an answer",
                        "%s は、コンパイルできて答えを返すようになると表示できます",
                        exercise_file(trial_exercise(trial)).text);
}

/* viewer/project/CMakeLists.txt makes the program "scene" of scene.c in its build directory. */
static bool build_scene(const Folder *folder, const Trial *trial, Problem *problem)
{
    Builder builder = builder_open(folder, self_path("share/kadobounce/scene").text, "show", NULL);
    bool built =
        staging_write(trial_exercise(trial), trial->source, builder.bench.directory.text, "scene.c",
                      problem) &&
        tree_write_text(workbench_path(&builder.bench, "answer.c").text, trial->source, problem) &&
        builder_make(&builder, "scene",
                     (kado_text){"the scene could not be built", "場面をビルドできませんでした"},
                     problem);
    builder_close(&builder);
    return built;
}

static bool show_trial(Request *request, const Folder *folder, const Trial *trial, Problem *problem)
{
    /* A function that crashes or hangs would take the window with it. */
    if (trial->outcome > WRONG)
        return refuse_unanswered(request, trial, problem);
    Path program = folder_path(folder, "build/show/scene");
    Path key = folder_path(folder, "build/show/key.txt");
    if (!build_scene(folder, trial, problem) || !save_key(trial->task, key.text, problem))
        return false;
    return open_scene(request, program.text, trial->task, RIGHT, key.text, trial->verdict,
                      problem) ||
           problem_add(problem, "; the scene gives %s() more inputs than the check does",
                       "。場面では、チェックにない入力でも %s() を呼び出します",
                       trial_exercise(trial)->function);
}

static bool show_student(Request *request, Words words, const Task *task, Problem *problem)
{
    Folder folder;
    if (!folder_find(words.folder, &folder, problem) ||
        !folder_check_path(folder.path.text, problem))
        return false;
    Workbench bench = folder_checking_bench(&folder);
    Trial trial;
    folder_open_trial(&folder, task, &trial);
    bool shown =
        trials_run(&bench, &trial, 1, problem) && show_trial(request, &folder, &trial, problem);
    trial_close(&trial);
    return shown;
}

bool student_show(Request *request, Problem *problem)
{
    const char *given = NULL;
    int mistake = NO_MISTAKE;
    if (!request_take_count(request, "--mistake", 1, &mistake, problem) ||
        !request_take_value(request, "--course", &given, problem))
        return false;
    Words words = words_take(request);
    Course course;
    const Task *task = words_find_task(words, given, &course, problem);
    bool shown = task && (mistake == NO_MISTAKE ? show_student(request, words, task, problem)
                                                : show_mistake(request, task, mistake, problem));
    course_close(&course);
    return shown;
}
