/* Gravity: why a ball stepped with Euler's method bounces higher every time.
 *
 * A falling ball gains g·dt of velocity during a step. The methods differ in how much of that they
 * count when they move it. */
#include "gravity.h"

/* Wrong: it moves with the old velocity, and so counts none of the gain. Each step ends ½·g·dt² too
 * high, and the energy grows. */
void fall_by_euler(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
    b->vy = b->vy + b->g * dt;
}

/* It counts half of the gain, because that is the average over the step. The result is exact. */
void fall_by_constant_acceleration(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt + b->g * (0.5 * dt * dt);
    b->vy = b->vy + b->g * dt;
}

/* It moves with the new velocity, and so counts all of the gain. Each step ends ½·g·dt² too low. */
void fall_by_semi_implicit(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->vy = b->vy + b->g * dt;
    b->y = b->y + b->vy * dt;
}

/* The walls are lesson 1's. A semi-implicit ball loses energy at every step, and would sink through
 * the floor in the end, so it is put back even when its restitution is 1. */
WallHits bounce_off_walls(Ball *b, Method method)
{
    WallHits hits = room_bounce_off_walls(b);
    if (method == SEMI_IMPLICIT && b->e == 1)
        room_put_back(b, hits);
    return hits;
}

/* The y at which a ball stops rising. All of its vertical speed has then become height h, so that
 * ½·vy² = g·h. g must not be 0. */
double peak_of(Ball b)
{
    return b.y - b.vy * b.vy / (2 * b.g);
}

/* In the core, the three methods are kado_step_euler, kado_step_constant_acceleration and
 * kado_step_semi_implicit. Later lessons call the second, through room_move in common/room.c. */
