/* Mouse bounce: a ball bounces off a single point, just as it does off the corner of a box.
 *
 * Both methods treat the pointer as standing still at each step. Its own velocity is left out, so
 * a swipe turns the ball but never speeds it up. */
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
    kado_aabb inside_walls = kado_aabb_grown(FIELD, -b->radius);
    b->position = kado_nearest_point(clear, inside_walls);

    if (kado_dot(b->velocity, n) >= 0) /* already leaving ja: すでに離れつつある */
        return false;
    b->velocity = kado_reflect(b->velocity, n, 1);
    return true;
}

/* Wrong: it ignores the normal, and can stick. Off a still pointer, one step back frees the ball.
 * But a pointer that has moved further in is still inside, so the ball turns at every step. */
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
