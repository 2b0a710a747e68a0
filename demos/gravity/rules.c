/* Gravity: why a ball stepped with Euler's method bounces higher every time.
 *
 * A falling ball gains g·dt of velocity during a step. The methods differ in how much of that they
 * count when they move it. */
#include "gravity.h"

/* Wrong: it counts none, so each step ends a little too high, and the energy grows. */
void fall_by_euler(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
    b->vy = b->vy + b->g * dt;
}

/* It counts half, which is just right: y + vy·t + ½g·t² is the true parabola. */
void fall_by_constant_acceleration(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt + b->g * (0.5 * dt * dt);
    b->vy = b->vy + b->g * dt;
}

/* Euler's lines in the other order. It counts all, so each step ends a little too low. */
void fall_by_semi_implicit(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->vy = b->vy + b->g * dt;
    b->y = b->y + b->vy * dt;
}

/* In the core, these are kado_step_euler, kado_step_constant_acceleration and
 * kado_step_semi_implicit. Later lessons call the second, through room_move in common/room.c. */
