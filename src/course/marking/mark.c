/* kado mark PATH --out DIR [OPTIONS] */
#include "marking.h"

#include "guard.h"
#include "intake/intake.h"
#include "results/publish.h"
#include "results/results.h"
#include "self.h"
#include "work/work.h"

#include <limits.h>

enum { EVERY_WEEK = INT_MAX };

typedef struct {
    const char *path, *out, *sheet, *column;
    int week, only_week, depth;
    bool scales;
} Wishes;

static bool write_result(const Class *class, Path path,
                         void (*write)(const Class *class, FILE *stream), Problem *problem)
{
    Output output;
    if (!output_open(&output, path.text, problem))
        return false;
    write(class, output.stream);
    return output_finish(&output, problem);
}

/* These come after the feedback has been written, since they are for the instructor alone. */
static void add_last_flags(const Class *class)
{
    class_flag_copies(class);
    FOR_EACH_HAND_IN (each, class)
        if (class->book.sheet.rows && !gradebook_has(&class->book, each))
            hand_in_flag(each, "no row in the sheet", "シートに行がありません");
}

static bool mark_and_publish(Class *class, Wishes wishes, Problem *problem)
{
    if (!class_take_in(class, wishes.path, wishes.depth, problem) ||
        !class_apply_corrections(class, problem) ||
        (wishes.sheet && !class_match_gradebook(class, problem)) || !class_mark(class, problem))
        return false;
    add_last_flags(class);
    Path corrections = class->corrections.path;
    return (!wishes.sheet ||
            write_result(class, class_draft(class, "upload.csv"), class_write_upload, problem)) &&
           class_pack_replies(class, problem) &&
           write_result(class, class_draft(class, "marks.csv"), class_write_marks, problem) &&
           write_result(class, class_draft(class, "index.html"), class_write_page, problem) &&
           results_publish(class->draft.text, class->out.text, problem) &&
           (path_exists(corrections.text) ||
            write_result(class, corrections, class_write_blank_corrections, problem));
}

static bool mark_in_scratch(Class *class, Wishes wishes, Problem *problem)
{
    platform_catch_interrupts(); /* so that Ctrl+C leaves no student's files behind */
    if (!tree_make_temporary(&class->scratch, problem))
        return false;
    class->draft = path_print("%s/results", class->scratch.text);
    bool marked = mark_and_publish(class, wishes, problem);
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
    done = done &&
           corrections_read(&class.corrections,
                            path_print("%s/" CORRECTIONS_FILE, class.out.text).text, &course,
                            problem) &&
           keep_weeks(&course, wishes, class.with_games, problem) &&
           (!wishes.sheet ||
            gradebook_read(&class.book, wishes.sheet, wishes.column, wishes.scales, problem)) &&
           mark_in_scratch(&class, wishes, problem);
    if (done)
        class_print_summary(&class, wishes.out);
    class_close(&class);
    course_close(&course);
    return done;
}
