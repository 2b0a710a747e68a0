/* Bouncing ball: how a ball that moves in steps finds out about the wall.
 *
 * The ball does not see the wall coming. In each step it moves first, and then one of these methods
 * asks whether it has gone too far. The walls are at x = 0, x = WIDTH, y = 0 and y = HEIGHT. */
#include "bouncing_ball.h"

/* Distance is velocity times time. */
void move_straight(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
}

/* The ball turns back if its edge is past a wall, and it is still moving toward that wall. */
void bounce_at_edge(Ball *b)
{
    if (b->x - b->r < 0 && b->vx < 0)
        b->vx = -b->vx;
    if (b->x + b->r > WIDTH && b->vx > 0)
        b->vx = -b->vx;
    if (b->y - b->r < 0 && b->vy < 0)
        b->vy = -b->vy;
    if (b->y + b->r > HEIGHT && b->vy > 0)
        b->vy = -b->vy;
}

/* Wrong: it forgets the radius, so half of the ball sinks into the wall. */
void bounce_at_center(Ball *b)
{
    if (b->x < 0 && b->vx < 0)
        b->vx = -b->vx;
    if (b->x > WIDTH && b->vx > 0)
        b->vx = -b->vx;
    if (b->y < 0 && b->vy < 0)
        b->vy = -b->vy;
    if (b->y > HEIGHT && b->vy > 0)
        b->vy = -b->vy;
}

/* Wrong: it never asks which way the ball is moving, so it also turns one that is leaving. */
void always_flip(Ball *b)
{
    if (b->x - b->r < 0)
        b->vx = -b->vx;
    if (b->x + b->r > WIDTH)
        b->vx = -b->vx;
    if (b->y - b->r < 0)
        b->vy = -b->vy;
    if (b->y + b->r > HEIGHT)
        b->vy = -b->vy;
}

/* With a restitution e below 1, the ball comes back at only e times its speed. It may then be too
 * slow to leave the wall, so it is also moved out by its depth: r, less the centre's distance from
 * the wall. r is the ball's radius, or 0 to test its centre. */
void bounce_softly(Ball *b, double r)
{
    double left = r - b->x, right = r - (WIDTH - b->x);
    double top = r - b->y, bottom = r - (HEIGHT - b->y);
    if (left > 0 && b->vx < 0) {
        b->vx = rebound(b->vx, b->e);
        b->x = b->x + left;
    }
    if (right > 0 && b->vx > 0) {
        b->vx = rebound(b->vx, b->e);
        b->x = b->x - right;
    }
    if (top > 0 && b->vy < 0) {
        b->vy = rebound(b->vy, b->e);
        b->y = b->y + top;
    }
    if (bottom > 0 && b->vy > 0) {
        b->vy = rebound(b->vy, b->e);
        b->y = b->y - bottom;
    }
}

/* Wrong: this is always_flip with a restitution. The slower ball stays in the wall. */
void always_flip_softly(Ball *b)
{
    if (b->x - b->r < 0 || b->x + b->r > WIDTH)
        b->vx = -b->e * b->vx;
    if (b->y - b->r < 0 || b->y + b->r > HEIGHT)
        b->vy = -b->e * b->vy;
}

/* In the core, bounce_at_edge is kado_collide_circle_wall and then kado_reflect. Later lessons call
 * those, through room_bounce_off_walls in common/room.c. */
