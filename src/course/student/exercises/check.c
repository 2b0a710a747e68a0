/* kado check [DIR] [NAME] [--week N] [--course DIR] [--json] [--watch] */
#include "feedback.h"
#include "self.h"
#include "student.h"
#include "tree.h"
#include "watch.h"
#include "words.h"

#include <limits.h>
#include <stdlib.h>

#define GREEN "\033[32m"
#define RED "\033[1;31m"
#define DIM "\033[2m"
#define PLAIN "\033[0m"

enum { LONGEST_WIDE_BAR = 24 };

typedef struct {
    Request *request;
    Folder folder;
    Course course; /* those that are asked for */
    Workbench bench;
    Note strays;
    bool is_whole, as_json;
} Check;

typedef struct {
    int passed, borrowed; /* the second are among the first */
    const kado_exercise *next;
} Tally;

static void print_trial(const Check *check, const Trial *trial, bool is_next)
{
    Language language = check->request->language;
    const char *color = trial_earns_mark(trial) ? GREEN : trial->outcome == UNWRITTEN ? DIM : RED;
    bool colored = platform_has_terminal() && !getenv("NO_COLOR");
    printf("%s%s%s\n", colored ? color : "", feedback_headline(trial, language).text,
           colored ? PLAIN : "");
    Note note = {language, FEEDBACK_INDENT};
    if (trial->outcome != UNWRITTEN || is_next)
        feedback_add_details(&note, trial);
    if (trial->outcome == MISSING)
        note_say(&note, "For a fresh copy: %s update%s", "元のファイルを入れ直すには: %s update%s",
                 self_command().text, check->folder.typed.text);
    fputs(note.text, stdout);
}

static void print_json_text(const char *text)
{
    putchar('"');
    while (*text) {
        char bytes[8] = "";
        uint32_t character = text_next(&text);
        text_put(bytes, character);
        if (character == '\n')
            fputs("\\n", stdout);
        else if (character < ' ')
            printf("\\u%04x", (unsigned)character);
        else
            printf("%s%s", character == '"' || character == '\\' ? "\\" : "", bytes);
    }
    putchar('"');
}

static void print_json_trial(const Check *check, const Trial *trial)
{
    Note note = {check->request->language, ""};
    note_add(&note, feedback_outcome(trial->outcome));
    feedback_add_details(&note, trial);
    printf("%s  {\"name\": \"%s\", \"score\": %d, \"max_score\": 1, \"output\": ",
           trial->task == check->course.tasks ? "{\"tests\": [\n" : ",\n",
           trial_exercise(trial)->name, trial_earns_mark(trial));
    print_json_text(note.text);
    putchar('}');
}

static void print_next_steps(const Check *check, Tally tally)
{
    const Request *request = check->request;
    Path kado = self_command();
    const char *folder = check->folder.typed.text;
    if (tally.next)
        request_say(request,
                    "Next: %s  (%s)\nStuck? Try one of these:\n  %s hint %s%s\n  %s show %s%s\n",
                    "次は %s (%s)\n困ったら、これを試しましょう:\n  %s hint %s%s\n  %s show %s%s\n",
                    exercise_file(tally.next).text, text_in(tally.next->title, request->language),
                    kado.text, tally.next->name, folder, kado.text, tally.next->name, folder);
    else if (check->is_whole && tally.borrowed == 0)
        request_say(
            request,
            "All done. Now make pong.c your own, write REPORT.md, and pack them to hand in:\n"
            "  %s play%s\n  %s pack%s\n",
            "全問合格です。次は pong.c を改良し、REPORT.md を書いて、提出用にまとめましょう:\n"
            "  %s play%s\n  %s pack%s\n",
            kado.text, folder, kado.text, folder);
    if (tally.passed > 0)
        request_say(
            request,
            "Your answers run a block breaker. To see how much of it works: %s play%s breaker\n",
            "あなたの関数でブロック崩しが動きます。どこまで動くか見るには: %s play%s breaker\n",
            kado.text, folder);
}

static void print_summary(const Check *check, Tally tally)
{
    printf("%s\n[", check->strays.text);
    for (int i = 0; i < check->course.count; i++)
        printf("%.*s", check->course.count > LONGEST_WIDE_BAR ? 1 : 2,
               i < tally.passed ? "##" : "..");
    request_say(check->request, "] %d of %d pass\n", "] %d / %d 問 合格\n", tally.passed,
                check->course.count);
    if (tally.borrowed > 0)
        request_say(check->request,
                    "Of those, %d would get 0 when marked, for calling the core's solution.\n",
                    "そのうち %d 問は、コアの解答を呼び出しているので、採点では 0 点になります。\n",
                    tally.borrowed);
    print_next_steps(check, tally);
}

static bool check_task(const Check *check, const Task *task, Tally *tally, Problem *problem)
{
    const kado_exercise *exercise = &task->key->exercise;
    Trial trial;
    folder_open_trial(&check->folder, task, &trial);
    /* Only the next blank is shown with a case, so the later ones need not be built. */
    if (tally->next && !check->as_json && trial_is_untouched(&trial))
        trial.outcome = UNWRITTEN;
    bool tried = trial.outcome == UNWRITTEN || trials_run(&check->bench, &trial, 1, problem);
    tally->passed += trial.outcome == PASSED;
    tally->borrowed += trial.outcome == PASSED && !trial_earns_mark(&trial);
    if (trial.outcome != PASSED && !tally->next)
        tally->next = exercise;
    if (tried && check->as_json) {
        print_json_trial(check, &trial);
    } else if (tried) {
        if (task == check->course.tasks || task->week != task[-1].week)
            request_say(check->request, "Week %d\n", "第 %d 週\n", task->week);
        print_trial(check, &trial, tally->next == exercise);
    }
    trial_close(&trial);
    return tried;
}

static bool check_once(const Check *check, Problem *problem)
{
    Tally tally = {0};
    for (int i = 0; i < check->course.count; i++)
        if (!check_task(check, &check->course.tasks[i], &tally, problem))
            return false;
    if (check->as_json)
        puts("\n]}");
    else
        print_summary(check, tally);
    check->request->status = tally.next ? EXIT_FAILED : EXIT_OK;
    return true;
}

static bool check_on_each_save(const Check *check, Problem *problem)
{
    Watch watch = watch_start(&check->folder, WATCH_EXERCISES);
    for (;; watch_wait(&watch, check->request->language)) {
        watch_clear_screen();
        if (!check_once(check, problem))
            return false;
    }
}

static void note_strays(Check *check)
{
    Tree tree;
    tree_list(folder_path(&check->folder, "exercises").text, folder_skips, &tree, IGNORED);
    for (int i = 0; i < tree.count; i++) {
        const char *name = tree.entries[i].name;
        if (path_has_extension(name, ".c") && !course_has_file(&check->course, name))
            note_say(
                &check->strays, "exercises/%s is not in this folder's course, and is not checked.",
                "exercises/%s は、このフォルダーのコースにないので、チェックされません。", name);
    }
    tree_free(&tree);
}

/* Narrows the course to those that are asked for. */
static bool choose(Check *check, const char *name, int week, Problem *problem)
{
    Course *course = &check->course;
    int count = course->count;
    if (name) {
        const Task *task = course_find(course, name, problem);
        if (!task)
            return false;
        course_keep_numbers(course, task->key->exercise.number, task->key->exercise.number);
    }
    course_keep_due(course, week);
    check->is_whole = course->count == count;
    return course->count > 0 ||
           problem_refuse(problem, "nothing that you ask for is due by week %d",
                          "第 %d 週までに提出する演習の中に、当てはまるものがありません", week);
}

bool student_check(Request *request, Problem *problem)
{
    Check check = {request, .strays = {request->language, ""},
                   .as_json = request_take_flag(request, "--json")};
    bool watching = request_take_flag(request, "--watch");
    int week = INT_MAX;
    const char *given = NULL;
    if (!request_take_count(request, "--week", 1, &week, problem) ||
        !request_take_value(request, "--course", &given, problem))
        return false;
    Words words = words_take(request);
    if (!request_finish(request, problem) || !words_find_folder(words, &check.folder, problem))
        return false;
    bool done = given ? course_open(&check.course, given, STUDENTS_SEED, problem)
                      : folder_open_course(&check.folder, &check.course, problem);
    if (done)
        note_strays(&check);
    done = done && choose(&check, words.name, week, problem);
    if (done)
        check.bench = folder_checking_bench(&check.folder);
    done = done && (watching ? check_on_each_save : check_once)(&check, problem);
    course_close(&check.course);
    return done;
}
