/* Lesson 13. Read rules.c first: it holds the mathematics. */
#ifndef VECTORS_H
#define VECTORS_H

#include <kado/lesson.h>

#define WALK_SPEED 120.0 /* px/s */
#define REACH 150.0      /* the most that an arrow's x or y can be, px */
#define FIELD_SIDE 340.0 /* px */
#define WALKER_RADIUS 10.0

static const kado_vec2 ORIGIN = {FIELD_SIDE / 2, FIELD_SIDE / 2};

typedef enum { DOT, SUM, LENGTH, REFLECT, WALK } Topic;
typedef enum { NORMALIZED, RAW } Method;
typedef enum { HOLDING_NOTHING, HOLDING_A, HOLDING_B } Grip;

struct kado_state {
    Topic scene;
    Method method;
    kado_vec2 a, b;
    Grip grip;

    kado_vec2 keys;
    kado_ball walker;
    kado_ball rival; /* walks by the other method */

    double time; /* s; it tells the built-in player which way to walk */
    kado_vec2
        hand; /* a unit vector that turns slowly; the built-in player points an arrow along it */
};

/* rules.c */
kado_vec2 sum_of(kado_vec2 a, kado_vec2 b);
double length_of(kado_vec2 a);
kado_vec2 unit_of(kado_vec2 a);
double dot_of(kado_vec2 a, kado_vec2 b);
double cross_of(kado_vec2 a, kado_vec2 b);
kado_vec2 reflection_of(kado_vec2 a, kado_vec2 n);
kado_vec2 walk_raw(kado_vec2 keys);
kado_vec2 walk_normalized(kado_vec2 keys);

/* explain.c */
void vectors_explain(const kado_state *s, kado_report *report);

/* draw.c */
void vectors_draw(const kado_state *s, kado_canvas *canvas);

#endif
