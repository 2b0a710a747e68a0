#include "paper.h"

#include "c_text.h"
#include "course.h"
#include "kinds/kinds.h"
#include "number.h"
#include "own_question.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* An exam shares about so many questions among its weeks, and has at least one from each. */
enum { EXAM_LENGTH = 12 };

static const Kind *const TERM[] = {WEEK_1, WEEK_2, WEEK_3,  WEEK_4,  WEEK_5,  WEEK_6,  WEEK_7,
                                   WEEK_8, WEEK_9, WEEK_10, WEEK_11, WEEK_12, WEEK_13, WEEK_14};

/* One of our kinds, or else an exercise. */
typedef struct {
    const Kind *kind;
    const Task *task;
} Source;

typedef struct {
    Source sources[MOST_QUESTIONS];
    int count;
} Pool;

static void pool_add(Pool *pool, Source source)
{
    for (int i = 0; i < pool->count; i++)
        if (source.kind && pool->sources[i].kind == source.kind)
            return;
    if (pool->count < MOST_QUESTIONS)
        pool->sources[pool->count++] = source;
}

static bool goes_with(const Kind *kind, const Key *key)
{
    bool is_ours = !key->text; /* an instructor's own may have the name of one of ours */
    for (int i = 0; is_ours && i < COUNT_OF(kind->exercises); i++)
        if (kind->exercises[i] && strcmp(kind->exercises[i], key->exercise.name) == 0)
            return true;
    return false;
}

static void pool_add_exercise(Pool *pool, const Task *task)
{
    bool has_kind = false;
    for (int week = 0; week < COUNT_OF(TERM); week++)
        for (const Kind *kind = TERM[week]; kind->name; kind++)
            if (goes_with(kind, task->key)) {
                pool_add(pool, (Source){.kind = kind});
                has_kind = true;
            }
    if (!has_kind)
        pool_add(pool, (Source){.task = task});
}

/* With no course, it is the term, whose kinds go by week. */
static Pool pool_of(const Course *course, int week)
{
    Pool pool = {.count = 0};
    if (!course)
        for (const Kind *kind = TERM[week - 1]; kind->name; kind++)
            pool_add(&pool, (Source){.kind = kind});
    for (int i = 0; course && i < course->count; i++)
        if (course->tasks[i].week == week)
            pool_add_exercise(&pool, &course->tasks[i]);
    return pool;
}

static bool restate_task(Question *q, const Task *task, Problem *problem)
{
    char *blank = text_file_read(task->blank.text, SOURCE_LIMIT, problem);
    if (!blank)
        return false;
    task_words(q->task, blank, task->key->exercise.title.en, q->language);
    free(blank);
    if (!q->task[0])
        text_say(
            stderr, q->language,
            "kado: '%s' has no comment above its function, so the paper cannot say what the task is\n",
            "kado: '%s' の関数の前にコメントがないので、問題用紙に課題の説明を載せられません\n",
            task->blank.text);
    return true;
}

static bool add_question(QuizPaper *paper, int week, Source source, Problem *problem)
{
    Question *q = calloc(1, sizeof *q);
    if (!q)
        return problem_out_of_memory(problem);
    /* The weeks go into the dice, so that an exam does not repeat the quizzes of its seed. */
    QuizOrder order = paper->order;
    uint64_t place = (uint64_t)order.first_week << 40 | (uint64_t)order.last_week << 20;
    q->random.state = kado_random_bits(&(kado_random){order.seed}) ^
                      kado_random_bits(&(kado_random){~place - (uint64_t)paper->count});
    q->week = week;
    q->language = order.language;
    paper->questions[paper->count++] = q;
    if (source.task && !restate_task(q, source.task, problem))
        return false;
    return (source.task ? own_question_pose(q, source.task->key) : question_pose(q, source.kind)) ||
           problem_refuse(problem, "'%s' has no case whose answer is a number to ask for",
                          "'%s' には、答えが数になるケースがないので、出題できません", q->name);
}

static bool add_weeks(QuizPaper *paper, const Course *course, Problem *problem)
{
    QuizOrder order = paper->order;
    int last = course ? 0 : COUNT_OF(TERM);
    for (int i = 0; course && i < course->count; i++)
        last = int_max(last, course->tasks[i].week);
    if (order.first_week < 1 || order.last_week > last)
        return problem_refuse(problem, "this course has questions for weeks 1 to %d",
                              "このコースの問題は、第 1 週から第 %d 週までです", last);
    int weeks = order.last_week - order.first_week + 1;
    for (int i = 0; i < weeks; i++) {
        Pool pool = pool_of(course, order.first_week + i);
        int wanted = weeks == 1 ? pool.count : int_max(1, EXAM_LENGTH / weeks);
        for (int at = int_max(0, pool.count - wanted); at < pool.count; at++)
            if (paper->count < MOST_QUESTIONS &&
                !add_question(paper, order.first_week + i, pool.sources[at], problem))
                return false;
    }
    return paper->count > 0 ||
           problem_refuse(problem, "this course sets no exercise then, so there is nothing to ask",
                          "このコースでは、その週に演習がないので、出題できません");
}

bool paper_set(QuizPaper *paper, QuizOrder order, Problem *problem)
{
    *paper = (QuizPaper){.order = order};
    if (course_is_term(order.course))
        return add_weeks(paper, NULL, problem);
    Course course;
    bool fine = course_open(&course, order.course, STUDENTS_SEED, problem) &&
                add_weeks(paper, &course, problem);
    course_close(&course);
    return fine;
}

void paper_close(QuizPaper *paper)
{
    while (paper->count > 0)
        free(paper->questions[--paper->count]);
}
