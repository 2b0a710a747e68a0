/* A ray or a circle swept against a polygon. */
#include "faces.h"
#include "measure.h"

static const kado_impact MISS = {.hit = false};

static bool is_inside(kado_vec2 point, const faces *all)
{
    for (int i = 0; i < all->count; i++)
        if (height_over(all->at[i], point) > 0)
            return false;
    return true;
}

/* The vertex of a face that is nearer to a point. */
static kado_vec2 nearer_end(face f, kado_vec2 point)
{
    return kado_distance(point, f.from) < kado_distance(point, f.to) ? f.from : f.to;
}

/* A centre inside the polygon is going deeper only if it moves away from all its nearest
 * faces. */
static kado_impact sweep_from_inside(kado_vec2 center, kado_vec2 move, const kado_polygon *polygon,
                                     const faces *all)
{
    kado_contact out = kado_collide_circle_polygon((kado_circle){center, 0}, polygon);
    kado_impact impact = {true, 0, out.point, out.normal};
    for (int i = 0; i < all->count; i++) {
        face f = all->at[i];
        measures normal = measure(f.out);
        if (-height_over(f, center) / normal.length > out.depth)
            continue;
        if (!heads_into(move, normal.direction))
            return MISS;
        if (fabs(kado_cross(normal.direction, out.normal)) > GRAZE) /* it has come by a corner */
            impact = (kado_impact){true, 0, nearer_end(f, out.point), against(move)};
    }
    return impact;
}

/* Whether the ray's line has vertices on both sides, or crosses the end of a segment. */
static bool line_cuts(kado_vec2 start, kado_vec2 move, const kado_polygon *polygon)
{
    int left = 0, right = 0;
    for (int i = 0; i < polygon->count; i++) {
        kado_vec2 to_vertex = kado_sub(polygon->vertices[i], start);
        double across = kado_cross(move, to_vertex),
               rounding = GRAZE * fabs(kado_dot(move, to_vertex));
        left += across < -rounding;
        right += across > rounding;
    }
    return (left > 0 && right > 0) || (polygon->count == 2 && left + right == 1);
}

/* A ray that cuts the polygon enters it on crossing the last of the faces that it heads into. */
static kado_impact cast_ray(kado_vec2 start, kado_vec2 move, const kado_polygon *polygon,
                            const faces *all)
{
    if (!line_cuts(start, move, polygon))
        return MISS;
    kado_impact last = {.hit = false, .t = -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        face f = all->at[i];
        double approach = -kado_dot(move, f.out);
        if (approach <= 0)
            continue;
        double t = height_over(f, start) / approach;
        kado_vec2 normal = kado_normalize(f.out);
        if (t == last.t && fabs(kado_cross(normal, last.normal)) > GRAZE)
            last.normal = against(move); /* two faces at once: a corner */
        else if (t > last.t)
            last = (kado_impact){true, t, kado_add_scaled(start, move, t), normal};
    }
    return last.t > 0 && last.t <= 1 ? last : MISS;
}

kado_impact kado_sweep_circle_polygon(kado_circle circle, kado_vec2 move,
                                      const kado_polygon *polygon)
{
    faces all = kado_polygon_faces(polygon);
    if (is_inside(circle.center, &all))
        return sweep_from_inside(circle.center, move, polygon, &all);
    if (circle.radius == 0)
        return cast_ray(circle.center, move, polygon, &all);

    kado_contact now = kado_collide_circle_polygon(circle, polygon);
    if (now.hit)
        return heads_into(move, now.normal) ? (kado_impact){true, 0, now.point, now.normal} : MISS;

    /* A face is a wall that counts only from in front, and only between its two vertices. */
    for (int i = 0; i < polygon->count; i++) {
        face f = all.at[i];
        kado_impact impact =
            kado_sweep_circle_wall(circle, move, (kado_wall){f.from, kado_normalize(f.out)});
        if (impact.hit && height_over(f, circle.center) > 0 && is_abreast(f, impact.point))
            return impact;
    }
    kado_impact first = MISS;
    for (int i = 0; i < polygon->count; i++)
        first = kado_earlier_impact(
            first, kado_sweep_circles(circle, move, (kado_circle){polygon->vertices[i], 0}));
    return first;
}
