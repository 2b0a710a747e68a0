/* Lesson 2. Read rules.c first: it holds the physics. */
#ifndef GRAVITY_H
#define GRAVITY_H

#include "common/scene.h"

typedef enum { EULER, CONSTANT_ACCELERATION, SEMI_IMPLICIT, EXACT } Method;

/* rules.c */
void fall_by_euler(Ball *b, double dt);
void fall_by_constant_acceleration(Ball *b, double dt);
void fall_by_semi_implicit(Ball *b, double dt);
WallHits bounce_off_walls(Ball *b, Method method);
double peak_of(Ball b);

/* explain.c */
void explain_fall(kado_report *report, Method method, Ball before, Ball after, double dt);

#endif
