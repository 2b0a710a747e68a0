/* Paddle: working out which side of a rectangle a ball has hit.
 *
 * A wall has one side, so its bounce always turns the same component. A rectangle has four, and
 * the ball must turn vx at two of them and vy at the others. Each method returns what it hit. */
#include "paddle.h"

#include <math.h>

bool square_touches(const Ball *b, Box box)
{
    return b->x + b->r >= box.left && b->x - b->r <= box.right && /* across */
           b->y + b->r >= box.top && b->y - b->r <= box.bottom;   /* and down */
}

/* Wrong: it takes the ball for a square, which near a corner reaches two sides at once. A side is
 * hit if the square touches the box, moves toward that side, and still sticks out of it. */
Hit bounce_by_four_sides(Ball *b, Box box)
{
    Hit hit = {0};
    if (square_touches(b, box) && b->vx > 0 && b->x - box.left < b->r) {
        b->vx = rebound(b->vx, b->e);
        b->x = b->x + (box.left - b->x) - b->r; /* to the side, and a radius back */
        hit.left = true;
    }
    if (square_touches(b, box) && b->vx < 0 && box.right - b->x < b->r) {
        b->vx = rebound(b->vx, b->e);
        b->x = b->x + (box.right - b->x) + b->r;
        hit.right = true;
    }
    if (square_touches(b, box) && b->vy > 0 && b->y - box.top < b->r) {
        b->vy = rebound(b->vy, b->e);
        b->y = b->y + (box.top - b->y) - b->r;
        hit.top = true;
    }
    if (square_touches(b, box) && b->vy < 0 && box.bottom - b->y < b->r) {
        b->vy = rebound(b->vy, b->e);
        b->y = b->y + (box.bottom - b->y) + b->r;
        hit.bottom = true;
    }
    return hit;
}

/* Where the centre is tells what the ball can touch:     5 | 3 | 6
 * a side in regions 1 to 4, a corner in 5 to 8.          1 | 0 | 2
 *                                                        7 | 4 | 8 */
kado_region region_of_center(const Ball *b, Box box)
{
    if (b->y < box.top)
        return b->x < box.left ? KADO_TOP_LEFT : b->x > box.right ? KADO_TOP_RIGHT : KADO_TOP;
    if (b->y > box.bottom)
        return b->x < box.left    ? KADO_BOTTOM_LEFT
               : b->x > box.right ? KADO_BOTTOM_RIGHT
                                  : KADO_BOTTOM;
    return b->x < box.left ? KADO_LEFT : b->x > box.right ? KADO_RIGHT : KADO_INSIDE;
}

static Hit bounce_off_side(Ball *b, Box box, kado_region side)
{
    Hit hit = {.left = side == KADO_LEFT && box.left - b->x <= b->r && b->vx > 0,
               .right = side == KADO_RIGHT && b->x - box.right <= b->r && b->vx < 0,
               .top = side == KADO_TOP && box.top - b->y <= b->r && b->vy > 0,
               .bottom = side == KADO_BOTTOM && b->y - box.bottom <= b->r && b->vy < 0};
    if (hit.left || hit.right)
        b->vx = rebound(b->vx, b->e);
    if (hit.top || hit.bottom)
        b->vy = rebound(b->vy, b->e);
    return hit;
}

/* A corner turns both components. How it does is the subject of lesson 4. */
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

/* As tutorials have it, with nothing for a centre that is inside. */
Hit bounce_by_eight_regions(Ball *b, Box box)
{
    kado_region region = region_of_center(b, box);
    if (region == KADO_INSIDE)
        return (Hit){0};
    if (region <= KADO_BOTTOM)
        return bounce_off_side(b, box, region);
    return bounce_off_corner(b, kado_aabb_corner(core_box(box), region));
}

/* The ninth case: a fast ball's centre gets inside, and must leave by the nearest side. */
Hit bounce_from_inside(Ball *b, Box box)
{
    double left = b->r + (b->x - box.left), right = b->r + (box.right - b->x); /* the ways out */
    double up = b->r + (b->y - box.top), down = b->r + (box.bottom - b->y);
    double depth = fmin(fmin(left, right), fmin(up, down));
    kado_region side = depth == left    ? KADO_LEFT
                       : depth == right ? KADO_RIGHT
                       : depth == up    ? KADO_TOP
                                        : KADO_BOTTOM;
    Hit hit = bounce_off_side(b, box, side);
    if (b->e < 1) { /* too slow to climb out by itself */
        b->x += hit.left ? -depth : hit.right ? depth : 0;
        b->y += hit.top ? -depth : hit.bottom ? depth : 0;
    }
    return hit;
}

/* In the core, square_touches is kado_aabbs_overlap, region_of_center is kado_region_of, and all
 * nine regions together are kado_collide_circle_aabb, which later lessons call. */
