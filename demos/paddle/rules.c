/* Paddle: working out which side of a rectangle a ball has hit.
 *
 * A wall has one side, so its bounce always turns the same component. A rectangle has four, and
 * the ball must turn vx at two of them and vy at the others. Each method returns what was hit.
 * They all treat the box as standing still, even while the player moves it. */
#include "paddle.h"

#include <math.h>

/* Whether the square around the ball overlaps the box, on both axes. */
bool square_touches(const Ball *b, Box box)
{
    return b->x + b->r >= box.left && b->x - b->r <= box.right && b->y + b->r >= box.top &&
           b->y - b->r <= box.bottom;
}

/* Wrong: it takes the ball for a square, which near a corner reaches two sides at once. A side is
 * hit if the square touches the box, moves toward that side, and still sticks out of it. */
Hit bounce_by_four_sides(Ball *b, Box box)
{
    Hit hit = {0};
    if (square_touches(b, box) && b->vx > 0 && b->x - box.left < b->r) {
        b->vx = rebound(b->vx, b->e);
        b->x = box.left - b->r;
        hit.left = true;
    }
    if (square_touches(b, box) && b->vx < 0 && box.right - b->x < b->r) {
        b->vx = rebound(b->vx, b->e);
        b->x = box.right + b->r;
        hit.right = true;
    }
    if (square_touches(b, box) && b->vy > 0 && b->y - box.top < b->r) {
        b->vy = rebound(b->vy, b->e);
        b->y = box.top - b->r;
        hit.top = true;
    }
    if (square_touches(b, box) && b->vy < 0 && box.bottom - b->y < b->r) {
        b->vy = rebound(b->vy, b->e);
        b->y = box.bottom + b->r;
        hit.bottom = true;
    }
    return hit;
}

/* The lines along the box's sides cut the plane into nine regions.     5 | 3 | 6
 * From regions 1 to 4 the ball can touch only a side, and from         1 | 0 | 2
 * regions 5 to 8 only a corner. Region 0 is the inside.                7 | 4 | 8 */
kado_region region_of_center(const Ball *b, Box box)
{
    static const kado_region regions[3][3] = {{KADO_TOP_LEFT, KADO_TOP, KADO_TOP_RIGHT},
                                              {KADO_LEFT, KADO_INSIDE, KADO_RIGHT},
                                              {KADO_BOTTOM_LEFT, KADO_BOTTOM, KADO_BOTTOM_RIGHT}};
    int column = 1, row = 1;
    if (b->x < box.left)
        column = 0;
    if (b->x > box.right)
        column = 2;
    if (b->y < box.top)
        row = 0;
    if (b->y > box.bottom)
        row = 2;
    return regions[row][column];
}

/* A side is like a wall: the ball turns back if it is within r of it, and moving toward it. */
static Hit bounce_off_side(Ball *b, Box box, kado_region side)
{
    Hit hit = {0};
    hit.left = side == KADO_LEFT && box.left - b->x <= b->r && b->vx > 0;
    hit.right = side == KADO_RIGHT && b->x - box.right <= b->r && b->vx < 0;
    hit.top = side == KADO_TOP && box.top - b->y <= b->r && b->vy > 0;
    hit.bottom = side == KADO_BOTTOM && b->y - box.bottom <= b->r && b->vy < 0;
    if (hit.left || hit.right)
        b->vx = rebound(b->vx, b->e);
    if (hit.top || hit.bottom)
        b->vy = rebound(b->vy, b->e);
    return hit;
}

/* A corner changes both components of the velocity. Lesson 4 explains how. */
static Hit bounce_off_corner(Ball *b, kado_vec2 corner)
{
    double dx = b->x - corner.x, dy = b->y - corner.y;
    kado_vec2 v = {b->vx, b->vy}, away = kado_normalize((kado_vec2){dx, dy});
    bool approaching = kado_dot(v, away) < 0;
    if (sqrt(dx * dx + dy * dy) <= b->r && approaching) {
        set_velocity(b, kado_reflect(v, away, b->e));
        return (Hit){.corner = true};
    }
    return (Hit){0};
}

/* The method as tutorials give it. It does nothing if the centre is inside the box. */
Hit bounce_by_eight_regions(Ball *b, Box box)
{
    kado_region region = region_of_center(b, box);
    if (region == KADO_INSIDE)
        return (Hit){0};
    if (region <= KADO_BOTTOM)
        return bounce_off_side(b, box, region);
    return bounce_off_corner(b, kado_aabb_corner(core_box(box), region));
}

/* The ninth case: a fast ball's centre has got inside. Each number is how far the ball would have
 * to move to be clear of one side, and it bounces off the side with the shortest way out. If it
 * loses speed, it is also moved out, because it may be too slow to leave by itself. */
Hit bounce_from_inside(Ball *b, Box box)
{
    double left = b->r + (b->x - box.left), right = b->r + (box.right - b->x);
    double up = b->r + (b->y - box.top), down = b->r + (box.bottom - b->y);
    double shortest = fmin(fmin(left, right), fmin(up, down));
    kado_region side = KADO_BOTTOM;
    if (shortest == left)
        side = KADO_LEFT;
    else if (shortest == right)
        side = KADO_RIGHT;
    else if (shortest == up)
        side = KADO_TOP;

    Hit hit = bounce_off_side(b, box, side);
    if (b->e < 1) {
        b->x += shortest * (hit.right - hit.left);
        b->y += shortest * (hit.bottom - hit.top);
    }
    return hit;
}

/* In the core, square_touches is kado_aabbs_overlap, region_of_center is kado_region_of, and all
 * nine regions together are kado_collide_circle_aabb, which later lessons call. */
