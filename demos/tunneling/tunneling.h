/* Lesson 10. Read rules.c first: it holds the physics. */
#ifndef TUNNELING_H
#define TUNNELING_H

#include "common/scene.h"

#define WALL_X 260.0 /* the thin wall's middle, px */

/* What happened in one substep. The stepped method has one to a step. */
typedef struct {
    kado_vec2 from;
    WallHits walls; /* of the room */
    bool stopped;   /* by the thin wall */
    kado_bounce bounce;
} Substep;

/* rules.c */
Substep move_then_test_wall(Ball *b, kado_aabb wall, double dt);
kado_flight sweep_to_wall(Ball *b, kado_aabb wall, double dt);
bool got_through(kado_vec2 from, kado_vec2 to, kado_aabb wall);

/* explain.c */
void explain_miss(kado_report *report, kado_vec2 from, Ball ball, kado_aabb wall);

#endif
