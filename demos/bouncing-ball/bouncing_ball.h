/* Lesson 1. Read rules.c first: it holds the physics. */
#ifndef BOUNCING_BALL_H
#define BOUNCING_BALL_H

#include "common/scene.h"

#include <math.h>

typedef enum { EDGE, CENTER, ALWAYS_FLIP, EXACT } Method;

/* rules.c */
void move_straight(Ball *b, double dt);
void bounce_at_edge(Ball *b);
void bounce_at_center(Ball *b);
void always_flip(Ball *b);
void bounce_softly(Ball *b, double r);
void always_flip_softly(Ball *b);

/* explain.c */
void explain_straight_move(kado_report *report, Ball before, Ball after, double dt);
void explain_wall_tests(kado_report *report, Method method, Ball before, Ball after);
void explain_speed_loss(kado_report *report, Method method, Ball before, Ball after);

/* Whether a wall changed a component of the velocity. always_flip can turn 0 into −0. C counts
 * those as equal, so their signs are compared too. */
static inline bool turned(double before, double after)
{
    return before != after || !signbit(before) != !signbit(after);
}

#endif
