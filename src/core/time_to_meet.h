/* When two moving discs meet. The event-driven solvers ask this millions of times a second, so it
 * is inline, and unlike kado_sweep_circles it finds no point or normal. */
#ifndef KADO_TIME_TO_MEET_H
#define KADO_TIME_TO_MEET_H

#include <kado/vec2.h>
#include <math.h>
#include <stdbool.h>

/* An approach slower than this share of the discs' speed is rounding: an impulse that small might
 * change nothing, and be asked for again for ever. */
#define SLOWEST_APPROACH 1e-12

/* The first root of |offset + velocity·t| = reach, where offset and velocity are one disc's as seen
 * from the other. It is 0 if they overlap and approach, and INFINITY if they never meet. */
static inline double time_to_meet(kado_vec2 offset, kado_vec2 velocity, double reach, double speed)
{
    double a = kado_length_squared(velocity), b = kado_dot(offset, velocity);
    double c = kado_length_squared(offset) - reach * reach;
    double discriminant = b * b - a * c;
    bool approaching = b < -SLOWEST_APPROACH * speed * reach;
    bool on_course = discriminant > 0;
    if (!(approaching & on_course)) /* one branch to mispredict, where && makes two */
        return INFINITY;
    return c > 0 ? c / (sqrt(discriminant) - b) : 0;
}

#endif
