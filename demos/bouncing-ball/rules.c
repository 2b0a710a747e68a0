/* Bouncing ball: how a ball that only ever moves in steps finds out about the wall.
 *
 * It does not see the wall coming. It moves, and then one of these methods asks whether it has gone
 * too far. Its centre is x from the left wall and WIDTH - x from the right one. */
#include "bouncing_ball.h"

void move_straight(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
}

void bounce_at_edge(Ball *b)
{
    if (b->x - b->r < 0 && b->vx < 0) /* past the left wall, and still heading out */
        b->vx = -b->vx;
    if (WIDTH - b->x - b->r < 0 && b->vx > 0)
        b->vx = -b->vx;
    if (b->y - b->r < 0 && b->vy < 0)
        b->vy = -b->vy;
    if (HEIGHT - b->y - b->r < 0 && b->vy > 0)
        b->vy = -b->vy;
}

/* Wrong: it forgets the radius, so half the ball sinks in. */
void bounce_at_center(Ball *b)
{
    if (b->x < 0 && b->vx < 0)
        b->vx = -b->vx;
    if (WIDTH - b->x < 0 && b->vx > 0)
        b->vx = -b->vx;
    if (b->y < 0 && b->vy < 0)
        b->vy = -b->vy;
    if (HEIGHT - b->y < 0 && b->vy > 0)
        b->vy = -b->vy;
}

/* Wrong: it never asks which way the ball is going, so it also turns one that is on its way out. */
void always_flip(Ball *b)
{
    if (b->x - b->r < 0)
        b->vx = -b->vx;
    if (WIDTH - b->x - b->r < 0)
        b->vx = -b->vx;
    if (b->y - b->r < 0)
        b->vy = -b->vy;
    if (HEIGHT - b->y - b->r < 0)
        b->vy = -b->vy;
}

/* In the core, bounce_at_edge is kado_collide_circle_wall and then kado_reflect. Later lessons call
 * those, through room_bounce_off_walls in common/room.c. */
