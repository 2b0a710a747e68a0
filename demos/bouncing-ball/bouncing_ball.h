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

/* explain.c */
void explain_straight_move(kado_report *report, Ball before, Ball after, double dt);
void explain_wall_tests(kado_report *report, Method method, Ball before, Ball after);
void explain_speed_loss(kado_report *report, Ball before, Ball after);

/* By the sign alone, so that it also sees always_flip turn a velocity of 0. */
static inline bool flipped(double before, double after)
{
    return !signbit(before) != !signbit(after);
}

#endif
