/* Corner bounce: a round ball meets a corner at an angle that no side of the box has.
 *
 * Every bounce is the same sum. The normal n is the direction, of length 1, in which the surface
 * pushes. Reverse the part of the velocity that lies along n, and keep the rest. The methods
 * differ only in the n that they find. */
#include "corner_bounce.h"

#include <math.h>

/* v' = v − (1 + e)(v·n)n, which is v − 2(v·n)n if nothing is lost. */
void reflect_ball(Ball *b, double nx, double ny)
{
    double along = b->vx * nx + b->vy * ny; /* v·n: negative while it approaches */
    double push = -(1 + b->e) * along;
    b->vx = b->vx + push * nx;
    b->vy = b->vy + push * ny;
}

/* Lesson 3's eight regions in one formula: n runs from the box's nearest point to the centre. That
 * point is on a side in regions 1 to 4, and is a corner in 5 to 8. The centre is outside the box.
 */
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

/* Wrong: lesson 3's four sides. A square reaches the box before the ball does, and has only the
 * sides' normals, so at a corner it is reflected twice and comes straight back. */
Normals bounce_as_square(Ball *b, Box box)
{
    Normals used = {0};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall face = kado_aabb_face(core_box(box), side);
        double nx = face.normal.x, ny = face.normal.y;
        double distance = (b->x - face.point.x) * nx + (b->y - face.point.y) * ny;
        bool touches = kado_aabbs_overlap(kado_circle_bounds(core_circle(*b)), core_box(box));
        if (touches && distance > -b->r && b->vx * nx + b->vy * ny < 0) {
            reflect_ball(b, nx, ny);
            b->x = b->x - distance * nx + b->r * nx; /* against the side */
            b->y = b->y - distance * ny + b->r * ny;
            used.normals[used.count++] = face.normal;
        }
    }
    return used;
}

/* In the core, reflect_ball is kado_reflect, and kado_collide_circle_aabb finds the nearest point
 * and its normal. Later lessons call those. */
