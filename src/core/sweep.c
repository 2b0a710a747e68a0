#include <kado/sweep.h>

#include <kado/contact.h>
#include <math.h>

static const kado_impact MISS = {.hit = false};

/* A path that cuts in by less than this share of the radius, or at less than this slope, is a graze
 * or a slide, blurred by rounding. */
#define GRAZE 1e-12

static bool heads_into(kado_vec2 move, kado_vec2 normal)
{
    return -kado_dot(move, normal) > GRAZE * fabs(kado_cross(move, normal));
}

kado_impact kado_earlier_impact(kado_impact a, kado_impact b)
{
    return b.hit && (!a.hit || b.t < a.t) ? b : a;
}

kado_impact kado_sweep_circle_wall(kado_circle circle, kado_vec2 move, kado_wall wall)
{
    double gap = kado_wall_distance(circle.center, wall) - circle.radius;
    double approach = -kado_dot(move, wall.normal);
    if (gap > approach || !heads_into(move, wall.normal))
        return MISS;
    double t = gap > 0 ? gap / approach : 0;
    kado_vec2 center = kado_add_scaled(circle.center, move, t);
    kado_vec2 point = kado_add_scaled(center, wall.normal, -kado_wall_distance(center, wall));
    return (kado_impact){true, t, point, wall.normal};
}

kado_impact kado_sweep_circles(kado_circle a, kado_vec2 move, kado_circle b)
{
    /* Split the way to b into a part along the path and a part across it. */
    kado_vec2 heading = kado_normalize(move), to_b = kado_sub(b.center, a.center);
    double along = kado_dot(heading, to_b), across = fabs(kado_cross(heading, to_b));
    double reach = a.radius + b.radius;
    if (along <= GRAZE * across || across >= reach * (1 - GRAZE))
        return MISS;

    /* By Pythagoras, they touch this far before the point of closest approach. */
    double sine = across / reach, early = reach * sqrt((1 - sine) * (1 + sine));
    double t = fmax(0, along - early) / kado_length(move);
    if (t > 1)
        return MISS;
    kado_vec2 normal = kado_direction(b.center, kado_add_scaled(a.center, move, t));
    return (kado_impact){true, t, kado_add_scaled(b.center, normal, b.radius), normal};
}

/* A face is a wall that counts only from in front, and only between its two corners. */
static kado_impact sweep_face(kado_circle circle, kado_vec2 move, kado_aabb box, kado_region side)
{
    kado_wall face = kado_aabb_face(box, side);
    if (kado_wall_distance(circle.center, face) < circle.radius)
        return MISS;
    kado_impact impact = kado_sweep_circle_wall(circle, move, face);
    kado_vec2 on_box = kado_nearest_point(impact.point, box);
    bool between = side <= KADO_RIGHT ? on_box.y == impact.point.y : on_box.x == impact.point.x;
    return between ? impact : MISS;
}

kado_impact kado_sweep_circle_aabb(kado_circle circle, kado_vec2 move, kado_aabb box)
{
    /* Most sweeps go nowhere near the box. This saves them the eight tests below. */
    kado_vec2 end = kado_add(circle.center, move);
    kado_aabb path = {{fmin(circle.center.x, end.x), fmin(circle.center.y, end.y)},
                      {fmax(circle.center.x, end.x), fmax(circle.center.y, end.y)}};
    if (!kado_aabbs_overlap(kado_aabb_grown(path, circle.radius), box))
        return MISS;

    kado_contact now = kado_collide_circle_aabb(circle, box);
    if (now.hit)
        return heads_into(move, now.normal) ? (kado_impact){true, 0, now.point, now.normal} : MISS;

    kado_impact first = MISS;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
        first = kado_earlier_impact(first, sweep_face(circle, move, box, side));
    if (first.hit)
        return first;
    for (kado_region corner = KADO_TOP_LEFT; corner <= KADO_BOTTOM_RIGHT; corner++) {
        kado_circle point = {kado_aabb_corner(box, corner), 0};
        first = kado_earlier_impact(first, kado_sweep_circles(circle, move, point));
    }
    return first;
}
