/* Corner bounce: which way a round ball leaves a corner.
 *
 * A surface pushes the ball in one direction only. The vector of length 1 in that direction is
 * called the normal, n. A bounce reverses the part of the velocity that lies along n, and keeps
 * the rest. The methods below differ only in how they find n. */
#include "corner_bounce.h"

#include <math.h>

/* v' = v − (1 + e)(v·n)n. With e = 1, that is v − 2(v·n)n. */
void reflect_ball(Ball *b, double nx, double ny)
{
    double along = b->vx * nx + b->vy * ny; /* v·n */
    double push = -(1 + b->e) * along;
    b->vx = b->vx + push * nx;
    b->vy = b->vy + push * ny;
}

/* The normal points from the box's nearest point to the ball's centre. That point is on a side in
 * lesson 3's regions 1 to 4, and is a corner in regions 5 to 8. The centre must be outside the
 * box, or the distance would be 0. */
Normals bounce_off_nearest_point(Ball *b, Box box)
{
    double dx = b->x - kado_clamp(b->x, box.left, box.right);
    double dy = b->y - kado_clamp(b->y, box.top, box.bottom);
    double distance = sqrt(dx * dx + dy * dy);
    double nx = dx / distance, ny = dy / distance;
    if (distance <= b->r && b->vx * nx + b->vy * ny < 0) {
        reflect_ball(b, nx, ny);
        return (Normals){1, {{nx, ny}}};
    }
    return (Normals){0};
}

/* A fast ball's centre can land inside the box. Then the normal is that of the nearest side, as in
 * lesson 3. A ball that loses speed is also moved out, because it might never get out by itself. */
Normals reflect_from_inside(Ball *b, Box box)
{
    kado_contact side = kado_collide_circle_aabb(core_circle(*b), core_box(box));
    double nx = side.normal.x, ny = side.normal.y;
    if (b->vx * nx + b->vy * ny >= 0)
        return (Normals){0};
    reflect_ball(b, nx, ny);
    if (b->e < 1) {
        b->x = b->x + side.depth * nx;
        b->y = b->y + side.depth * ny;
    }
    return (Normals){1, {{nx, ny}}};
}

/* Whether the square around the ball touches the box. */
bool square_touches_box(const Ball *b, Box box)
{
    bool across = b->x + b->r >= box.left && b->x - b->r <= box.right;
    bool down = b->y + b->r >= box.top && b->y - b->r <= box.bottom;
    return across && down;
}

static void reflect_off_side(Ball *b, double nx, double ny, Normals *used)
{
    reflect_ball(b, nx, ny);
    used->normals[used->count++] = (kado_vec2){nx, ny};
}

/* Wrong: lesson 3's test of four sides takes the ball for a square. Near a corner, the square
 * touches the box before the ball does. If it is moving toward both sides of that corner, it is
 * reflected by both, and goes back the way it came. */
Normals bounce_as_square(Ball *b, Box box)
{
    Normals used = {0};
    if (square_touches_box(b, box) && b->vx > 0 && b->x - box.left < b->r) {
        reflect_off_side(b, -1, 0, &used);
        b->x = box.left - b->r;
    }
    if (square_touches_box(b, box) && b->vx < 0 && box.right - b->x < b->r) {
        reflect_off_side(b, 1, 0, &used);
        b->x = box.right + b->r;
    }
    if (square_touches_box(b, box) && b->vy > 0 && b->y - box.top < b->r) {
        reflect_off_side(b, 0, -1, &used);
        b->y = box.top - b->r;
    }
    if (square_touches_box(b, box) && b->vy < 0 && box.bottom - b->y < b->r) {
        reflect_off_side(b, 0, 1, &used);
        b->y = box.bottom + b->r;
    }
    return used;
}

/* Later lessons call the core for these: kado_collide_circle_aabb finds the nearest point and its
 * normal, and kado_reflect reflects. */
