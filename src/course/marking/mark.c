/* kado mark PATH --out DIR [OPTIONS] */
#include "marking.h"

#include "folders.h"
#include "guard.h"
#include "markdown.h"
#include "parallel.h"
#include "results/replies.h"
#include "results/results.h"
#include "sanitizers.h"
#include "self.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { PROGRESS_LINES = 10, EVERY_WEEK = INT_MAX };

typedef struct {
    const char *path, *out, *sheet, *column;
    int week, only_week, depth;
    bool scales;
} Wishes;

/* What the threads share. */
typedef struct {
    Class *class;
    atomic_int next, done;
    atomic_bool failed;
    Problem *problem; /* the first to fail fills it in */
} Queue;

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

static bool mark_all(Class *class, Problem *problem)
{
    /* Were the compiler not to work in the sandbox, the whole class would get 0 for it. */
    Path blanks = path_print("%s/blanks", class->scratch.text);
    Workbench bench = {blanks, blanks, class->sandboxed};
    class->reporting = sanitizers_find(&bench, WITHOUT_ADDRESSES);
    class->sanitizers = bench.sanitizers = sanitizers_find(&bench, WITHOUT_REPORTS);
    if ((class->course->count > 0 && !course_try_blanks(class->course, &bench, problem)) ||
        !starters_read(&class->starters, problem) ||
        (class->with_games && !class_prepare_games(class, problem)))
        return false;
    FOR_EACH_HAND_IN(each, class)
    {
        if (!tree_make(path_print("%s/sources/%s", class->draft.text, each->label.text).text,
                       problem))
            return false;
    }
    if (!tree_make(class_draft(class, "feedback").text, problem) ||
        !tree_make(class_draft(class, "screenshots").text, problem))
        return false;
    markdown_start();
    Queue queue = {.class = class, .problem = problem};
    platform_on_every_core(mark_from_queue, &queue);
    return !queue.failed && !platform_interrupted();
}

static bool write_result(const Class *class, const char *name,
                         void (*write)(const Class *class, FILE *stream), Problem *problem)
{
    Output output;
    if (!output_open(&output, class_draft(class, name).text, problem))
        return false;
    write(class, output.stream);
    return output_finish(&output, problem);
}

static bool write_upload(const Class *class, const Gradebook *book, Problem *problem)
{
    FOR_EACH_HAND_IN(each, class)
    {
        if (!gradebook_has(book, each))
            hand_in_flag(each, "no row in the sheet", "シートに行がありません");
    }
    Output output;
    if (!output_open(&output, class_draft(class, "upload.csv").text, problem))
        return false;
    gradebook_write(book, class, output.stream);
    return output_finish(&output, problem);
}

/* It has a row for each student, ready to be filled in. */
static bool start_corrections(const Class *class, Problem *problem)
{
    Output output;
    if (path_exists(class->corrections.path.text))
        return true;
    if (!output_open(&output, class->corrections.path.text, problem))
        return false;
    fputs(CORRECTIONS_HEAD, output.stream);
    FOR_EACH_HAND_IN(each, class)
    {
        sheet_write_text(output.stream, each->name.text);
        fputc(',', output.stream);
        sheet_write_text(output.stream, each->sender.id.text);
        fputs(",,,\r\n", output.stream);
    }
    return output_finish(&output, problem);
}

/* A browser saves a second download as "corrections (1).csv". */
static void note_other_corrections(const Class *class, Note *note)
{
    OpenFolder *folder = platform_open_folder(class->out.text);
    for (Path name; folder && platform_next_in_folder(folder, &name);)
        if (text_starts_with(name.text, "corrections") && path_has_extension(name.text, ".csv") &&
            strcmp(name.text, CORRECTIONS_FILE) != 0)
            note_say(note, "'%s' was not read. To use it, rename it " CORRECTIONS_FILE ".",
                     "'%s' は読んでいません。使うには、名前を " CORRECTIONS_FILE
                     " に変えてください。",
                     name.text);
    if (folder)
        platform_close_folder(folder);
}

static void print_summary(const Class *class, const Gradebook *book, const char *out, Note *remarks)
{
    static const char *const SHOWN[] = {"index.html",   "marks.csv", "upload.csv",    "feedback/",
                                        "feedback.zip", "sources/",  CORRECTIONS_FILE};
    int flagged = 0, unscored = 0;
    FOR_EACH_HAND_IN(each, class)
    {
        bool is_scored = true;
        for (int i = 0; i < class->corrections.criterion_count; i++)
            is_scored &= each->amendments.criteria[i] && each->amendments.criteria[i]->has_points;
        unscored += !is_scored;
        flagged += each->flags.text[0] != '\0';
    }
    Note note = {class->language, ""};
    note_say(&note, "Hand-ins marked: %d. With a flag: %d.",
             "%d 件を採点しました。確認が必要なものは %d 件です。", class->count, flagged);
    fputs(note.text, stdout);
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (path_exists(path_print("%s/%s", class->out.text, SHOWN[i]).text))
            printf("  %s/%s\n", out, SHOWN[i]);
    if (unscored > 0)
        note_say(remarks,
                 "Hand-ins that still lack a score for some criterion, which counts as 0: %d.",
                 "評価項目に未入力がある提出物が %d 件あります。未入力は 0 点として数えました。",
                 unscored);
    note_other_corrections(class, remarks);
    fputs(remarks->text, stdout);
    if (book->sheet.rows)
        gradebook_tell(book, class);
}

/* The flags that are added after the marking are for the instructor alone. */
static bool mark_and_publish(Class *class, Gradebook *book, Wishes wishes, Problem *problem)
{
    bool has_sheet = wishes.sheet != NULL;
    if (!class_take_in(class, wishes.path, wishes.depth, problem) ||
        !class_apply_corrections(class, problem) ||
        (has_sheet && !gradebook_match(book, class, problem)) || !mark_all(class, problem))
        return false;
    class_flag_copies(class);
    Note remarks = {class->language, ""};
    if ((has_sheet && !write_upload(class, book, problem)) ||
        !replies_pack(class, book, &remarks, problem) ||
        !write_result(class, "marks.csv", class_write_sheet, problem) ||
        !write_result(class, "index.html", class_write_page, problem) ||
        !results_publish(class->draft.text, class->out.text, problem) ||
        !start_corrections(class, problem))
        return false;
    print_summary(class, book, wishes.out, &remarks);
    return true;
}

static bool mark_in_scratch(Class *class, Gradebook *book, Wishes wishes, Problem *problem)
{
    platform_catch_interrupts(); /* so that Ctrl+C leaves no student's files behind */
    if (!tree_make_temporary(&class->scratch, problem))
        return false;
    class->draft = path_print("%s/results", class->scratch.text);
    bool marked = mark_and_publish(class, book, wishes, problem);
    tree_remove(class->scratch.text);
    if (!marked && platform_interrupted())
        problem_fail(problem, "stopped before the marks were written",
                     "採点結果を書き出す前に中断しました");
    return marked;
}

static bool take_wishes(Request *request, Class *class, Wishes *wishes, Problem *problem)
{
    *wishes = (Wishes){.week = EVERY_WEEK, .depth = DEPTH_UNKNOWN};
    class->sandboxed = !request_take_flag(request, "--no-sandbox");
    class->with_games = request_take_flag(request, "--games");
    wishes->scales = request_take_flag(request, "--scale");
    if (!request_take_value(request, "--out", &wishes->out, problem) ||
        !request_take_value(request, "--course", &class->own_course, problem) ||
        !request_take_value(request, "--sheet", &wishes->sheet, problem) ||
        !request_take_value(request, "--column", &wishes->column, problem) ||
        !request_take_count(request, "--week", 1, &wishes->week, problem) ||
        !request_take_count(request, "--only-week", 1, &wishes->only_week, problem) ||
        !request_take_count(request, "--depth", 0, &wishes->depth, problem) ||
        !request_take_count(request, "--seed", 0, &class->seed, problem))
        return false;
    wishes->path = request_take_word(request);
    if (!request_finish(request, problem))
        return false;
    if (wishes->only_week > 0 && wishes->week != EVERY_WEEK)
        return problem_refuse(problem, "give --week or --only-week, and not both",
                              "--week と --only-week は、どちらか一方だけを指定してください");
    if ((wishes->column || wishes->scales) && !wishes->sheet)
        return problem_refuse(problem, "--column and --scale need --sheet FILE.csv",
                              "--column と --scale には、--sheet FILE.csv が必要です");
    return (wishes->path && wishes->out) ||
           problem_refuse(
               problem,
               "name the hand-ins, and a folder for the results: %s mark hand-ins.zip --out marks",
               "提出物と、結果を入れるフォルダーを指定してください: %s mark hand-ins.zip --out marks",
               self_command().text);
}

/* With --games, a week may have no exercise. */
static bool keep_weeks(Course *course, Wishes wishes, bool with_games, Problem *problem)
{
    course_keep_due(course, wishes.only_week > 0 ? wishes.only_week : wishes.week);
    course_keep_from(course, wishes.only_week);
    if (course->count > 0 || with_games)
        return true;
    return wishes.only_week > 0
               ? problem_refuse(problem, "week %d has no exercise", "第 %d 週には演習がありません",
                                wishes.only_week)
               : problem_refuse(problem, "no exercise is due by week %d",
                                "第 %d 週までに提出する演習はありません", wishes.week);
}

static void free_class(Class *class)
{
    for (int i = 0; i < class->count; i++)
        hand_in_free(&class->hand_ins[i]);
    free(class->hand_ins);
    roll_free(&class->roll);
    tree_free(&class->absent);
    starters_free(&class->starters);
    corrections_close(&class->corrections);
}

bool marking_mark(Request *request, Problem *problem)
{
    Course course;
    Class class = {&course, .language = request->language, .seed = 1};
    Wishes wishes;
    if (!take_wishes(request, &class, &wishes, problem))
        return false;
    class.out = path_resolved(wishes.out);
    if (!results_check(class.out.text, wishes.path, problem) ||
        (class.sandboxed && !guard_check(problem)))
        return false;

    /* No seed that can be typed gives the students' own cases. */
    bool done =
        course_open(&course, class.own_course, STUDENTS_SEED + 1 + (uint64_t) class.seed, problem);
    if (done)
        course_tell_unlisted(&course, request->language);
    Gradebook book = {.origin = FROM_ANYWHERE};
    done = done &&
           corrections_read(&class.corrections,
                            path_print("%s/" CORRECTIONS_FILE, class.out.text).text, &course,
                            problem) &&
           keep_weeks(&course, wishes, class.with_games, problem) &&
           (!wishes.sheet ||
            gradebook_read(&book, wishes.sheet, wishes.column, wishes.scales, problem)) &&
           mark_in_scratch(&class, &book, wishes, problem);
    gradebook_close(&book);
    free_class(&class);
    course_close(&course);
    return done;
}
