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
    double e;      /* restitution: a bounce multiplies its speed by this */
} Ball;

typedef struct {
    double left, top, right, bottom; /* px */
} Box;

/* What lessons 3 and 4 bounce off. */
static const Box RECTANGLE = {.left = 150, .top = 250, .right = 300, .bottom = 270};

/* A velocity after a bounce, which comes to −e·v. The wall takes away v to stop the ball, and then
 * e·v more to send it back. */
static inline double rebound(double v, double e)
{
    return v - (1 + e) * v;
}

/* The core keeps the same numbers in vectors. These functions convert between the two. */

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
