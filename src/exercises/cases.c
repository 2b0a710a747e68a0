/* The questions that a student's function is asked. */
#include "exercise.h"

#include <math.h>

enum { LONGEST_REACH = 6, WHOLE_CASES = CASE_COUNT * 3 / 4, QUARTERS = 4 };

/* A fraction is harder to work out by hand than a larger whole number. */
#define FRACTION_WEIGHT 3.0

const Exercise *const EXERCISES[EXERCISE_COUNT] = {
    &DISTANCE, &CIRCLES, &BOXES, &WALL, &EULER, &PARABOLA, &REFLECT, &CIRCLE_BOX, &CORNER, &SWEEP};

double roll_number(Dice *dice)
{
    int steps = dice->reach * dice->parts;
    return (double)(kado_random_below(&dice->random, 2 * steps + 1) - steps) / dice->parts;
}

double roll_length(Dice *dice)
{
    int longest = dice->reach / 2 + 1;
    return (double)(1 + kado_random_below(&dice->random, longest * dice->parts)) / dice->parts;
}

kado_vec2 roll_vector(Dice *dice)
{
    double x = roll_number(dice);
    return (kado_vec2){x, roll_number(dice)};
}

kado_circle roll_circle(Dice *dice)
{
    kado_vec2 center = roll_vector(dice);
    return (kado_circle){center, roll_length(dice)};
}

kado_aabb roll_box(Dice *dice)
{
    kado_circle middle = roll_circle(dice);
    kado_vec2 half = {middle.radius, roll_length(dice)};
    return kado_aabb_around(middle.center, kado_scale(half, 2));
}

kado_ball roll_ball(Dice *dice)
{
    kado_circle circle = roll_circle(dice);
    return (kado_ball){circle.center, roll_vector(dice), circle.radius};
}

int exercise_input_count(const Exercise *exercise)
{
    int count = 0;
    while (count < KADO_MOST_INPUTS && exercise->inputs[count].name)
        count++;
    return count;
}

bool exercise_is_fair(const Exercise *exercise, Question question)
{
    return !exercise->is_fair || exercise->is_fair(question);
}

static double size_of(const Exercise *exercise, const Question *question)
{
    double size = 0;
    for (int i = 0; i < exercise_input_count(exercise); i++)
        for (int j = 0; j < value_count(exercise->inputs[i].type); j++) {
            double number = question->in[i].numbers[j];
            size += fabs(number) + (number == floor(number) ? 0 : FRACTION_WEIGHT);
        }
    return size;
}

void exercise_cases(const Exercise *exercise, Question cases[CASE_COUNT])
{
    Dice dice = {.random = {(uint64_t)exercise->number}};
    for (int count = 0; count < CASE_COUNT;) {
        dice.reach = 1 + count % LONGEST_REACH;
        dice.parts = count < WHOLE_CASES ? 1 : QUARTERS;
        Question question = exercise->pose(&dice);
        if (!exercise_is_fair(exercise, question))
            continue;
        /* An insertion sort, since qsort may order equals differently on each system. */
        double size = size_of(exercise, &question);
        int place = count++;
        for (; place > 0 && size_of(exercise, &cases[place - 1]) > size; place--)
            cases[place] = cases[place - 1];
        cases[place] = question;
    }
}
