/* Lesson 4. Read rules.c first: it holds the physics. */
#ifndef CORNER_BOUNCE_H
#define CORNER_BOUNCE_H

#include "common/scene.h"

/* The normals about which the ball was reflected in one step, in order. */
typedef struct {
    int count;
    kado_vec2 normals[2];
} Normals;

/* rules.c */
void reflect_ball(Ball *b, double nx, double ny);
Normals bounce_off_nearest_point(Ball *b, Box box);
Normals reflect_from_inside(Ball *b, Box box);
bool square_touches_box(const Ball *b, Box box);
Normals bounce_as_square(Ball *b, Box box);

/* explain.c */
void explain_distance(kado_report *report, Ball ball);
void explain_square(kado_report *report, Ball ball);
void explain_reflections(kado_report *report, Ball before, Normals used);

#endif
