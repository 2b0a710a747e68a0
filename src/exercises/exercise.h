/* An exercise: what it asks, its right answer, and the ways in which people get it wrong. */
#ifndef KADO_EXERCISE_H
#define KADO_EXERCISE_H

#include "text.h"
#include "value.h"

typedef enum { AS_FLAG, AS_NUMBER, AS_VECTOR, AS_CIRCLE, AS_BOX, AS_BALL } Type;

typedef struct {
    const char *name; /* as in the student's file; NULL after the last input */
    Type type;
} Input;

/* The dice that make up a case. Later cases reach further, and then use fractions. */
typedef struct {
    kado_random random;
    int reach;
    int parts; /* of a unit: a power of two, so that touching is exact */
} Dice;

enum { RIGHT = 0, MOST_MISTAKES = 6, EXERCISE_COUNT = 10, CASE_COUNT = 400 };

typedef struct {
    const char *name; /* "circles" is exercises/02-circles.c, and `kado show circles` */
    int number;
    kado_text title, hint;
    const char *function;
    Input inputs[KADO_MOST_INPUTS];
    Type output;

    Question (*pose)(Dice *dice);
    /* Whether the task settles the answer to this question. May be left out. */
    bool (*is_fair)(Question question);
    /* The RIGHT answer, or the answer of someone who makes one of the mistakes. */
    Value (*solve)(Question question, int mistake);
    kado_text mistakes[MOST_MISTAKES]; /* from 1 */
} Exercise;

extern const Exercise DISTANCE, CIRCLES, BOXES, WALL, EULER, PARABOLA, REFLECT, CIRCLE_BOX, CORNER,
    SWEEP;
extern const Exercise *const EXERCISES[EXERCISE_COUNT];

// clang-format off
#define TOUCHING_COUNTS {"Touching counts as a hit: compare with <= or >=, not < or >.", \
                         "ちょうど接しているときも当たりです。< や > ではなく <= や >= で比べます。"}
#define ALREADY_LEAVING {"You reflected a ball that was already leaving, which turns it back in.", \
                         "すでに離れつつあるボールまで反射させたので、また中へ戻ってしまいます。"}
// clang-format on

/* cases.c */

/* Always the same cases, the smallest first. */
void exercise_cases(const Exercise *exercise, Question cases[CASE_COUNT]);
int exercise_input_count(const Exercise *exercise);
bool exercise_is_fair(const Exercise *exercise, Question question);

double roll_number(Dice *dice);
double roll_length(Dice *dice); /* above zero */
kado_vec2 roll_vector(Dice *dice);
kado_circle roll_circle(Dice *dice);
kado_aabb roll_box(Dice *dice);
kado_ball roll_ball(Dice *dice);

/* value.c */

int value_count(Type type);
/* The largest gap between their numbers; infinite if only one of a pair is a number. */
double value_gap(Type type, Value a, Value b);
/* Equal but for rounding. */
bool values_agree(Type type, Value a, Value b);
/* With the names that its members have in C: "center (1, 2), radius 3". */
Phrase value_write(Type type, Value value);

#endif
