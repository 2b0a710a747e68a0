/* Mouse bounce: the pointer is a corner with no box behind it. */
#include "mouse_bounce.h"

/* The normal runs from the pointer to the centre. The core's kado_collide_circles() finds the same
 * normal and depth, for a circle of radius 0. */
static bool reflect_off_point(kado_ball *b, kado_vec2 pointer)
{
    double distance = kado_distance(pointer, b->position);
    if (distance > b->radius)
        return false;

    kado_vec2 n = kado_direction(pointer, b->position);
    kado_vec2 clear = kado_add_scaled(b->position, n, b->radius - distance);
    b->position = kado_nearest_point(clear, kado_aabb_grown(FIELD, -b->radius)); /* not in a wall */

    if (kado_dot(b->velocity, n) >= 0) /* already leaving */
        return false;
    b->velocity = kado_reflect(b->velocity, n, 1);
    return true;
}

/* Wrong: with the pointer still inside at the next step, the ball turns again, and sticks. */
static bool reverse_at_point(kado_ball *b, kado_vec2 pointer)
{
    double distance = kado_distance(pointer, b->position);
    if (distance > b->radius)
        return false;

    b->velocity = kado_scale(b->velocity, -1);
    return true;
}

bool mouse_bounce_touch(kado_ball *ball, kado_vec2 pointer, Method method)
{
    return method == REFLECT ? reflect_off_point(ball, pointer) : reverse_at_point(ball, pointer);
}
