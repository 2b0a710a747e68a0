/* How inputs reach a student's function, and how its answer comes back. */
#ifndef KADO_VALUE_H
#define KADO_VALUE_H

#include <kado/kado.h>

enum { KADO_VALUE_NUMBERS = 5, KADO_MOST_INPUTS = 3 };

/* Every shape is a row of doubles, so that one piece of code can compare or print any of them. */
typedef union {
    double numbers[KADO_VALUE_NUMBERS];
    double number; /* a bool is 0 or 1 */
    kado_vec2 vector;
    kado_circle circle;
    kado_aabb box;
    kado_ball ball;
} Value;

typedef struct {
    Value in[KADO_MOST_INPUTS];
} Question;

typedef Value (*Solver)(Question question);

/* Two libraries define this: kado::quiz answers every case, and kado::scenes opens a lesson. */
int kado_student_main(int exercise_number, Solver student, int argc, char **argv);

#endif
