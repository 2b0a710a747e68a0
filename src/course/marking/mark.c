/* kado mark PATH --out DIR [--week N] [--course DIR] [--seed N] [--no-sandbox] */
#include "marking.h"

#include "class.h"
#include "note.h"
#include "parallel.h"
#include "sandbox.h"
#include "self.h"

#include <limits.h>
#include <stdatomic.h>
#include <string.h>

enum { PROGRESS_LINES = 10, CAUSE_WIDTH = 200 };

#define PROBE_SECONDS 20.0

/* What the threads share. */
typedef struct {
    Class *class;
    atomic_int next, done;
    atomic_bool failed;
    Problem *problem; /* the first to fail fills it in */
} Queue;

static bool check_sandbox(Problem *problem)
{
    Log log;
    ChildEnd end = sandbox_run(&(Sandbox){{NULL}}, (Child){(const char *[]){"true", NULL}, log.text,
                                                           LOG_SIZE, PROBE_SECONDS});
    if (child_succeeded(end))
        return true;
    if (end.fate == CHILD_NOT_STARTED)
        problem_fail(
            problem,
            "marking runs students' code in bubblewrap, a sandbox for Linux, which is not installed (Debian: bubblewrap)",
            "採点では、学生のコードを Linux のサンドボックス bubblewrap の中で実行しますが、それが見つかりません (Debian では bubblewrap)");
    else
        problem_fail(problem, "the sandbox, bubblewrap, does not work here (%s)",
                     "サンドボックス bubblewrap が、ここでは動きません (%s)",
                     text_made_plain(log.text, CAUSE_WIDTH).text);
    return problem_add(
        problem, ". With --no-sandbox, their code runs unguarded, with all your rights",
        "。--no-sandbox を付けると、学生のコードを保護なしに、あなたの権限で実行します");
}

static bool holds(const char *outer, const char *inner)
{
    Path folder = path_print("%s/", platform_full_path(outer).text),
         place = path_print("%s", inner);
    while (place.text[0] && platform_path_kind(place.text) == PATH_MISSING)
        place = path_parent(place.text);
    place = path_print("%s/", platform_full_path(place.text[0] ? place.text : ".").text);
    return strncmp(place.text, folder.text, strlen(folder.text)) == 0;
}

/* The results must go nowhere among the hand-ins, nor over them. */
static bool check_places(const char *path, const char *out, Problem *problem)
{
    Path feedback = path_print("%s/feedback", out), screenshots = path_print("%s/screenshots", out);
    return !(holds(path, out) || holds(feedback.text, path) || holds(screenshots.text, path)) ||
           problem_refuse(
               problem,
               "--out '%s' is among the hand-ins, which are never changed; choose another place",
               "--out '%s' は提出物と同じ場所です。提出物は変更しないので、別の場所を指定してください",
               out);
}

static void show_progress(const Class *class, int done)
{
    const char *words = text_in((kado_text){"Marked", "採点済み"}, class->language);
    if (platform_has_terminal())
        fprintf(stderr, "\r%s %d / %d%s", words, done, class->count,
                done == class->count ? "\n" : "");
    else if (done * PROGRESS_LINES / class->count != (done - 1) * PROGRESS_LINES / class->count)
        fprintf(stderr, "%s %d / %d\n", words, done, class->count);
}

static void mark_from_queue(void *context)
{
    Queue *queue = context;
    for (int i;
         !queue->failed && !platform_interrupted() && (i = queue->next++) < queue->class->count;) {
        Problem problem;
        if (class_mark_one(queue->class, &queue->class->hand_ins[i], &problem))
            show_progress(queue->class, ++queue->done);
        else if (!atomic_exchange(&queue->failed, true))
            *queue->problem = problem;
    }
}

static bool write_result(const Class *class, const char *name,
                         void (*write)(const Class *class, FILE *stream), Problem *problem)
{
    Output output;
    if (!output_open(&output, path_print("%s/%s", class->out.text, name).text, problem))
        return false;
    write(class, output.stream);
    return output_finish(&output, problem);
}

static bool mark_all(Class *class, const char *path, Problem *problem)
{
    /* Were the compiler not to work in the sandbox, the whole class would get 0 for it. */
    Path directory = path_print("%s/blanks", class->scratch.text);
    if (!class_take_in(class, path, problem) ||
        !course_try_blanks(class->course, &(Workbench){directory, directory, class->sandboxed},
                           problem) ||
        !tree_make(path_print("%s/feedback", class->out.text).text, problem) ||
        !tree_make(path_print("%s/screenshots", class->out.text).text, problem))
        return false;
    Queue queue = {.class = class, .problem = problem};
    platform_on_every_core(mark_from_queue, &queue);
    return !queue.failed && !platform_interrupted() &&
           write_result(class, "marks.csv", class_write_sheet, problem) &&
           write_result(class, "index.html", class_write_page, problem);
}

static void print_summary(const Request *request, const Class *class)
{
    int flagged = 0;
    for (int i = 0; i < class->count; i++)
        flagged += class->hand_ins[i].flags.text[0] != '\0';
    const char *out = class->out.text;
    request_say(
        request,
        "Hand-ins marked: %d. With a flag: %d.\n  %s/index.html\n  %s/marks.csv\n  %s/feedback/\n",
        "%d 件を採点しました。確認が必要なものは %d 件です。\n  %s/index.html\n  %s/marks.csv\n  %s/feedback/\n",
        class->count, flagged, out, out, out);
}

static bool mark_in_scratch(const Request *request, Class *class, const char *path,
                            Problem *problem)
{
    platform_catch_interrupts(); /* so that Ctrl+C leaves no student's files behind */
    if (!tree_make_temporary(&class->scratch, problem))
        return false;
    bool marked = mark_all(class, path, problem);
    tree_remove(class->scratch.text);
    if (marked)
        print_summary(request, class);
    else if (platform_interrupted())
        problem_fail(problem, "stopped before the marks were written",
                     "採点結果を書き出す前に中断しました");
    class_free(class);
    return marked;
}

bool marking_mark(Request *request, Problem *problem)
{
    Course course;
    Class class = {&course, .language = request->language, .seed = 1,
                   .sandboxed = !request_take_flag(request, "--no-sandbox")};
    const char *out = NULL;
    int week = INT_MAX;
    if (!request_take_value(request, "--out", &out, problem) ||
        !request_take_value(request, "--course", &class.own_course, problem) ||
        !request_take_count(request, "--week", 1, &week, problem) ||
        !request_take_count(request, "--seed", 0, &class.seed, problem))
        return false;
    const char *path = request_take_word(request);
    if (!request_finish(request, problem))
        return false;
    if (!path || !out)
        return problem_refuse(
            problem,
            "name the hand-ins, and a folder for the results: %s mark hand-ins.zip --out marks",
            "提出物と、結果を入れるフォルダーを指定してください: %s mark hand-ins.zip --out marks",
            self_command().text);
    class.out = path_print("%s", out);
    if (!check_places(path, out, problem) || (class.sandboxed && !check_sandbox(problem)))
        return false;

    /* No seed that can be typed gives the students' own cases. */
    bool done =
        course_open(&course, class.own_course, STUDENTS_SEED + 1 + (uint64_t) class.seed, problem);
    if (done)
        course_tell_unlisted(&course, request->language);
    course_keep_due(&course, week);
    if (done && course.count == 0)
        done = problem_refuse(problem, "no exercise is due by week %d",
                              "第 %d 週までに提出する演習はありません", week);
    done = done && mark_in_scratch(request, &class, path, problem);
    course_close(&course);
    return done;
}
