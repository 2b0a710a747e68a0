#include <kado/sweep.h>

#include "measure.h"
#include "seams.h"

#include <kado/contact.h>

static const kado_impact MISS = {.hit = false};

kado_impact kado_earlier_impact(kado_impact a, kado_impact b)
{
    return b.hit && (!a.hit || b.t < a.t) ? b : a;
}

kado_impact kado_sweep_circle_wall(kado_circle circle, kado_vec2 move, kado_wall wall)
{
    double gap = kado_dot(kado_sub(circle.center, wall.point), wall.normal) - circle.radius;
    double approach = -kado_dot(move, wall.normal);
    if (gap > approach || !heads_into(move, wall.normal))
        return MISS;
    double t = gap > 0 ? gap / approach : 0;
    kado_vec2 center = kado_add_scaled(circle.center, move, t);
    double height = kado_dot(kado_sub(center, wall.point), wall.normal);
    return (kado_impact){true, t, kado_add_scaled(center, wall.normal, -height), wall.normal};
}

kado_impact kado_sweep_circles(kado_circle a, kado_vec2 move, kado_circle b)
{
    kado_vec2 to_b = kado_sub(b.center, a.center);
    double reach = a.radius + b.radius;
    if (passes_wide(move, to_b, reach))
        return MISS;

    /* Split the way to b into a part along the path and a part across it. */
    measures path = measure(move);
    double along = kado_dot(path.direction, to_b), across = fabs(kado_cross(path.direction, to_b));
    if (along <= GRAZE * across || across >= reach * (1 - GRAZE))
        return MISS;

    /* By Pythagoras, they touch this far before the point of closest approach. */
    double sine = across / reach, early = reach * sqrt((1 - sine) * (1 + sine));
    double t = greater(along - early, 0) / path.length;
    if (t > 1)
        return MISS;
    measures apart = measure(kado_sub(kado_add_scaled(a.center, move, t), b.center));
    kado_vec2 normal = apart.length > 0 ? apart.direction : against(move);
    return (kado_impact){true, t, kado_add_scaled(b.center, normal, b.radius), normal};
}

/* When a circle reaches the line of a face, from in front; more than 1 if not in this move. The
 * arguments are along one axis, except that `sideways` is the move along the other. */
static double time_to_face(double center, double radius, double move, double sideways, double low,
                           double high)
{
    double gap = greater(low - center, center - high) - radius;
    double approach = copysign(1, low - center) * move;
    /* & makes one branch for the processor to guess, where && would make three. */
    bool reached = (gap >= 0) & (gap <= approach) & (approach > GRAZE * fabs(sideways));
    return reached ? gap / approach : INFINITY;
}

static bool is_between(double value, double low, double high)
{
    return (low <= value) & (value <= high);
}

kado_impact kado_sweep_circle_aabb(kado_circle circle, kado_vec2 move, kado_aabb box)
{
    kado_vec2 c = circle.center;
    double r = circle.radius;
    if (!path_nears(c, move, r, box))
        return MISS; /* as most sweeps do, which saves them the tests below */

    bool starts_close = path_nears(c, (kado_vec2){0, 0}, 2 * r, box);
    if (r == 0 || (starts_close && kado_point_in_aabb(c, box))) { /* only its centre counts */
        kado_obstacle alone = {KADO_OBSTACLE_BOX, .box = box};
        return kado_seams_sweep_point(c, move, box, &alone, 1);
    }
    if (starts_close) {
        kado_contact now = kado_collide_circle_aabb(circle, box);
        if (now.hit)
            return heads_into(move, now.normal) ? (kado_impact){true, 0, now.point, now.normal}
                                                : MISS;
    }

    /* It can hit only the two faces that it is in front of, and only between their corners. */
    double tx = time_to_face(c.x, r, move.x, move.y, box.min.x, box.max.x);
    double ty = time_to_face(c.y, r, move.y, move.x, box.min.y, box.max.y);
    if (tx <= 1 && is_between(c.y + move.y * tx, box.min.y, box.max.y))
        return kado_sweep_circle_wall(circle, move,
                                      kado_aabb_face(box, move.x > 0 ? KADO_LEFT : KADO_RIGHT));
    if (ty <= 1 && is_between(c.x + move.x * ty, box.min.x, box.max.x))
        return kado_sweep_circle_wall(circle, move,
                                      kado_aabb_face(box, move.y > 0 ? KADO_TOP : KADO_BOTTOM));

    /* Else a corner, which is a circle of no size. */
    kado_impact first = MISS;
    const kado_vec2 corners[] = {box.min, {box.max.x, box.min.y}, {box.min.x, box.max.y}, box.max};
    for (int i = 0; i < 4; i++)
        if (!passes_wide(move, kado_sub(corners[i], c), r))
            first = kado_earlier_impact(
                first, kado_sweep_circles(circle, move, (kado_circle){corners[i], 0}));
    return first;
}

kado_impact kado_sweep_aabbs(kado_aabb a, kado_vec2 move, kado_aabb b)
{
    /* Shrink a to a point, and grow b by the same amount. The result holds the moves that
     * touch. */
    kado_aabb moves = {kado_sub(b.min, a.max), kado_sub(b.max, a.min)};
    kado_impact impact = kado_sweep_circle_aabb((kado_circle){{0, 0}, 0}, move, moves);
    if (impact.hit) {
        kado_aabb there = kado_aabb_moved(a, impact.point);
        kado_aabb shared = {kado_nearest_point(there.min, b), kado_nearest_point(there.max, b)};
        impact.point = kado_aabb_center(shared);
    }
    return impact;
}
