#include "key.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_REACH = 6, WHOLE_CASES = CASE_COUNT * 3 / 4, QUARTERS = 4 };
enum { MOST_TRIES = 1000 * CASE_COUNT, LONGEST_NAME = 40 };

/* A fraction is harder to work out by hand than a larger whole number. */
#define FRACTION_WEIGHT 3.0

#define LOWER_CASE_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

int exercise_input_count(const kado_exercise *exercise)
{
    int count = 0;
    while (count < KADO_MAX_INPUTS && exercise->inputs[count].name)
        count++;
    return count;
}

int exercise_mistake_count(const kado_exercise *exercise)
{
    int count = 0;
    while (count < KADO_MAX_MISTAKES && text_is_given(exercise->mistakes[count + 1]))
        count++;
    return count;
}

bool exercise_has_mistake(const kado_exercise *exercise, int mistake, Problem *problem)
{
    int count = exercise_mistake_count(exercise);
    return mistake <= count ||
           problem_refuse(problem,
                          count == 1 ? "'%s' has %d known mistake" : "'%s' has %d known mistakes",
                          "'%s' に登録されている誤答は %d 個です", exercise->name, count);
}

bool exercise_is_fair(const kado_exercise *exercise, kado_question question)
{
    return !exercise->is_fair || exercise->is_fair(question);
}

static bool is_made_of(const char *name, const char *characters)
{
    return name && name[0] && !name[strspn(name, characters)] && strlen(name) <= LONGEST_NAME;
}

bool exercise_check(const kado_exercise *exercise, Problem *problem)
{
    static const char IN_C_NAMES[] = LOWER_CASE_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";
    if (!is_made_of(exercise->name, LOWER_CASE_AND_DIGITS "-_"))
        return problem_refuse(problem, ".name takes up to %d of a-z, 0-9, - and _",
                              ".name は a-z、0-9、-、_ で %d 文字までです", LONGEST_NAME);
    if (exercise->number < 1 || exercise->number > HIGHEST_NUMBER)
        return problem_refuse(problem, ".number must be from 1 to %d",
                              ".number は 1 から %d までです", HIGHEST_NUMBER);
    if (exercise->chapter && !is_made_of(exercise->chapter, LOWER_CASE_AND_DIGITS "-"))
        return problem_refuse(problem, ".chapter is a chapter's name, such as \"vectors\"",
                              ".chapter には、\"vectors\" のような章の名前を書きます");
    bool named = is_made_of(exercise->function, IN_C_NAMES) && exercise_input_count(exercise) > 0;
    bool typed = (unsigned)exercise->output < VALUE_TYPE_COUNT;
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        named = named && is_made_of(exercise->inputs[i].name, IN_C_NAMES);
        typed = typed && (unsigned)exercise->inputs[i].type < VALUE_TYPE_COUNT;
    }
    return (named && typed) ||
           problem_refuse(problem,
                          ".function, .inputs and .output must give the names and types in blank.c",
                          ".function、.inputs、.output には、blank.c と同じ名前と型が必要です");
}

static double size_of(const kado_exercise *exercise, const kado_question *question)
{
    double size = 0;
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        Row row = value_to_row(exercise->inputs[i].type, question->in[i]);
        for (int j = 0; j < ROW_SIZE; j++)
            size += fabs(row.numbers[j]) +
                    (row.numbers[j] == floor(row.numbers[j]) ? 0 : FRACTION_WEIGHT);
    }
    return size;
}

static kado_question pose(const kado_exercise *exercise, kado_dice *dice)
{
    if (exercise->pose)
        return exercise->pose(dice);
    kado_question question = {{{0}}};
    for (int i = 0; i < exercise_input_count(exercise); i++)
        question.in[i] = value_roll(exercise->inputs[i].type, dice);
    return question;
}

/* A selection that keeps equals in order, which qsort may not do alike on every system. */
static void put_simplest_first(Key *key, const kado_question posed[CASE_COUNT])
{
    double sizes[CASE_COUNT];
    for (int i = 0; i < CASE_COUNT; i++)
        sizes[i] = fmin(size_of(&key->exercise, &posed[i]), DBL_MAX);
    for (int place = 0; place < CASE_COUNT; place++) {
        int least = 0;
        for (int i = 1; i < CASE_COUNT; i++)
            least = sizes[i] < sizes[least] ? i : least;
        key->cases[place] = posed[least];
        sizes[least] = INFINITY;
    }
}

/* Returns false once it has tried too often. */
static bool pose_fair(const kado_exercise *exercise, kado_dice *dice, int index, int *tries,
                      kado_question *question)
{
    for (int refused = 0; (*tries)++ < MOST_TRIES; refused++) {
        /* An exercise may have no fair case among the very smallest numbers. */
        dice->reach = 1 + (index + refused / CASE_COUNT) % LONGEST_REACH;
        dice->parts = index % CASE_COUNT < WHOLE_CASES ? 1 : QUARTERS;
        *question = pose(exercise, dice);
        if (exercise_is_fair(exercise, *question))
            return true;
    }
    return false;
}

static bool shows_up(const kado_exercise *exercise, kado_question question, int mistake)
{
    return !values_agree(exercise->output, exercise->solve(question, mistake),
                         exercise->solve(question, RIGHT));
}

/* Whatever the seed, no known mistake may pass. One that the dice have missed is sought out, and
 * takes one of the last places. */
static void catch_mistake(const kado_exercise *exercise, kado_dice *dice, int mistake,
                          kado_question posed[CASE_COUNT])
{
    for (int i = 0; i < CASE_COUNT - KADO_MAX_MISTAKES; i++)
        if (shows_up(exercise, posed[i], mistake))
            return;
    kado_question question;
    for (int i = 0, tries = 0; pose_fair(exercise, dice, i, &tries, &question); i++)
        if (shows_up(exercise, question, mistake)) {
            posed[CASE_COUNT - mistake] = question;
            return;
        }
}

static bool pose_cases(Key *key, uint64_t seed, Problem *problem)
{
    const kado_exercise *exercise = &key->exercise;
    kado_question *posed = calloc(CASE_COUNT, sizeof *posed);
    if (!posed)
        return problem_out_of_memory(problem);
    uint64_t start = seed == STUDENTS_SEED ? 0 : kado_random_bits(&(kado_random){seed});
    kado_dice dice = {.random = {start + (uint64_t)exercise->number}};
    bool enough = true;
    for (int i = 0, tries = 0; enough && i < CASE_COUNT; i++)
        enough = pose_fair(exercise, &dice, i, &tries, &posed[i]);
    for (int mistake = 1; enough && mistake <= exercise_mistake_count(exercise); mistake++)
        catch_mistake(exercise, &dice, mistake, posed);
    put_simplest_first(key, posed);
    free(posed);
    return enough ||
           problem_refuse(
               problem, ".is_fair refuses nearly every case; make fair ones in .pose",
               ".is_fair がほとんどのケースを拒否します。.pose で条件に合うものを作ってください");
}

static void solve_cases(Key *key)
{
    for (int mistake = RIGHT; mistake <= exercise_mistake_count(&key->exercise); mistake++)
        for (int i = 0; i < CASE_COUNT; i++)
            key->answers[mistake][i] = key->exercise.solve(key->cases[i], mistake);
}

Key *key_make(const kado_exercise *exercise, uint64_t seed, Problem *problem)
{
    Key *key = problem_allocate(sizeof *key, problem);
    if (!key)
        return NULL;
    key->exercise = *exercise;
    if (!exercise->solve) {
        problem_refuse(problem, ".solve is missing", ".solve がありません");
    } else if (exercise_check(exercise, problem) && pose_cases(key, seed, problem)) {
        solve_cases(key);
        return key;
    }
    key_free(key);
    return NULL;
}

void key_free(Key *key)
{
    if (key)
        free(key->text);
    free(key);
}
