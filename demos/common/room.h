/* Steps and bounces that an earlier lesson has taught. Later lessons call them here, and they call
 * the core. */
#ifndef COMMON_ROOM_H
#define COMMON_ROOM_H

#include "ball.h"

static const kado_aabb ROOM = {{0, 0}, {WIDTH, HEIGHT}};

/* The walls that a ball bounced off in one step: two, in a corner of the room. */
typedef struct {
    int count;
    kado_bounce bounces[2];
    double depths[2]; /* how far it had gone into each, px */
} WallHits;

/* Lesson 2's constant-acceleration step. It does not test the walls. */
void room_move(Ball *b, double dt);

/* Lesson 1's rule. It changes only the velocity, unless the restitution is below 1: then it also
 * calls room_put_back. */
WallHits room_bounce_off_walls(Ball *b);

/* Moves the ball out of the walls that it hit. Without this, a ball that loses speed at each bounce
 * would sink a little deeper every time. */
void room_put_back(Ball *b, WallHits hits);

/* One exact step, in the empty room or with a box that moves along x at `speed`. */
kado_flight room_fly(Ball *b, double dt);
kado_flight room_fly_with_box(Ball *b, kado_aabb box, double speed, double dt);

/* Whether its last bounce was off the box, and not a wall. */
bool room_flight_ended_on_box(kado_flight flight);

#endif
