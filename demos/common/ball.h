/* The ball of lessons 1 to 4 and 10, in plain numbers. x runs to the right, and y runs down. */
#ifndef COMMON_BALL_H
#define COMMON_BALL_H

#include <kado/kado.h>

#define WIDTH 400.0  /* of the room, px */
#define HEIGHT 400.0 /* px */

typedef struct {
    double x, y;   /* its centre, px */
    double vx, vy; /* px/s */
    double r;      /* its radius, px */
    double g;      /* gravity, px/s² */
    double e;      /* restitution: the share of its speed that a bounce gives back */
} Ball;

typedef struct {
    double left, top, right, bottom; /* px */
} Box;

/* What lessons 3 and 4 bounce off. */
static const Box RECTANGLE = {.left = 150, .top = 250, .right = 300, .bottom = 270};

/* A velocity after a bounce: −e·v, which is −v if nothing is lost. It is written as the core works
 * it out, so that the two round alike. */
static inline double rebound(double v, double e)
{
    return v - (1 + e) * v;
}

/* The core holds the same things as vectors. */

static inline kado_ball core_ball(Ball b)
{
    return (kado_ball){{b.x, b.y}, {b.vx, b.vy}, b.r};
}

static inline kado_circle core_circle(Ball b)
{
    return (kado_circle){{b.x, b.y}, b.r};
}

static inline kado_aabb core_box(Box box)
{
    return (kado_aabb){{box.left, box.top}, {box.right, box.bottom}};
}

static inline void set_position(Ball *b, kado_vec2 position)
{
    b->x = position.x;
    b->y = position.y;
}

static inline void set_velocity(Ball *b, kado_vec2 velocity)
{
    b->vx = velocity.x;
    b->vy = velocity.y;
}

#endif
