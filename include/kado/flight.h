/* The exact flight of a ball under gravity, in a room with a paddle.
 *
 * Find the next impact along the parabola (parabola.h), fly there, reflect, and go on with the
 * time that is left. Nothing is pushed out or rescaled on the way, so the path does not depend on
 * dt. Four rules deal with what would otherwise take endless impacts:
 *
 * Rest     A bounce on a flat surface that would last under 0.1 ms ends the bouncing. The surface
 *          then carries the ball, which slides without friction until it runs off the edge.
 * Rolling  A ball that leans on a corner goes round it in hops of 1 ms: an approximation.
 * Squeeze  A paddle that drives the ball into a wall and meets it again in the same step pushes it
 *          along, with no bounce. If they meet a third time, the paddle stops there.
 * Wedge    A ball that rattles between two surfaces, with under a thousandth of its radius to
 *          spare, loses its speed across them. If it still rattles, it is held still.
 *
 * A ball that starts inside the paddle or a wall is first put on its surface. The radius is
 * above zero. */
#ifndef KADO_FLIGHT_H
#define KADO_FLIGHT_H

#include <kado/response.h>

/* After this many impacts in one call, the ball waits where it is for the rest of the step. */
enum { KADO_FLIGHT_MAX_IMPACTS = 10000 };

typedef struct {
    kado_aabb walls;
    kado_vec2 gravity; /* per second²: the rules above take time to be in seconds */
    double restitution;
    bool has_paddle;
    kado_aabb paddle;
    kado_vec2 paddle_velocity;
} kado_room;

typedef struct {
    kado_ball ball;   /* at the end of the step */
    kado_aabb paddle; /* likewise */
    int bounces;
    kado_bounce last; /* the last of them, if there was one */
    double last_time; /* and when it was, from the start of the step */
} kado_flight;

kado_flight kado_fly(kado_ball ball, kado_room room, double dt);

#endif
