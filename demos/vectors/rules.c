/* Vectors: an arrow is two numbers, x to the right and y down. That is all that the other lessons
 * need to say where a ball is, how it moves, and which way a wall faces. */
#include "vectors.h"

#include <math.h>

/* Follow a, and then b. */
kado_vec2 sum_of(kado_vec2 a, kado_vec2 b)
{
    return (kado_vec2){a.x + b.x, a.y + b.y};
}

/* By Pythagoras' theorem: x and y are two sides of a right triangle. */
double length_of(kado_vec2 a)
{
    return sqrt(a.x * a.x + a.y * a.y);
}

/* The same direction, with length 1. Zero has no direction, and stays zero. */
kado_vec2 unit_of(kado_vec2 a)
{
    double length = length_of(a);
    if (length == 0)
        return a;
    return (kado_vec2){a.x / length, a.y / length};
}

/* The length of a's shadow on b, times the length of b. It is negative when the angle between them
 * is more than 90°. */
double dot_of(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* The area of the parallelogram whose sides are a and b. It is positive if b is clockwise from a on
 * the screen, and negative if b is anticlockwise. */
double cross_of(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* n is the unit vector at right angles to a mirror. Taking away a's shadow on n leaves a lying
 * along the mirror, and taking it away again turns a to the other side. A ball bounces like this
 * only if it is moving toward the mirror, which is when the shadow is negative. */
kado_vec2 reflection_of(kado_vec2 a, kado_vec2 n)
{
    double shadow = dot_of(a, n);
    return (kado_vec2){a.x - 2 * shadow * n.x, a.y - 2 * shadow * n.y};
}

/* Wrong: two keys give (1, 1), whose length is √2, so a diagonal is 41 % faster. */
kado_vec2 walk_raw(kado_vec2 keys)
{
    kado_vec2 way = keys;
    return (kado_vec2){WALK_SPEED * way.x, WALK_SPEED * way.y};
}

/* The keys give only the direction, so the speed is the same in every direction. */
kado_vec2 walk_normalized(kado_vec2 keys)
{
    kado_vec2 way = unit_of(keys);
    return (kado_vec2){WALK_SPEED * way.x, WALK_SPEED * way.y};
}

/* In the core, these are kado_add, kado_length, kado_normalize, kado_dot, kado_cross and, for an
 * arrow that points into the mirror, kado_reflect. */
