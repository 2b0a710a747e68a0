/* What can be asked of one polygon. */
#include "faces.h"

#include "measure.h"

/* A vertex that is off a line by less than this share of the polygon's size is on it. */
#define STRAIGHT 1e-9

/* Positive if the vertices go round from +x toward +y. */
static double twice_the_area(const kado_polygon *polygon)
{
    const kado_vec2 *v = polygon->vertices;
    double sum = 0;
    for (int i = 2; i < polygon->count; i++)
        sum += kado_cross(kado_sub(v[i - 1], v[0]), kado_sub(v[i], v[0]));
    return sum;
}

faces kado_polygon_faces(const kado_polygon *polygon)
{
    const kado_vec2 *v = polygon->vertices;
    faces all = {.count = polygon->count};
    bool backward = twice_the_area(polygon) < 0;
    for (int i = 0; i < polygon->count; i++) {
        kado_vec2 from = v[i], to = v[(i + 1) % polygon->count];
        kado_vec2 a = backward ? to : from, b = backward ? from : to;
        all.at[i] = (face){from, to, {b.y - a.y, a.x - b.x}};
    }
    if (polygon->count == 2) {
        all.at[all.count++] = (face){v[0], v[0], kado_sub(v[0], v[1])};
        all.at[all.count++] = (face){v[1], v[1], kado_sub(v[1], v[0])};
    }
    return all;
}

kado_polygon_verdict kado_polygon_check(const kado_polygon *polygon)
{
    if (polygon->count < 2)
        return KADO_POLYGON_TOO_FEW;
    if (polygon->count > KADO_MAX_VERTICES)
        return KADO_POLYGON_TOO_MANY;
    const kado_vec2 *v = polygon->vertices;
    double rounding = STRAIGHT * kado_length(kado_aabb_size(kado_polygon_bounds(polygon)));
    for (int i = 0; i < polygon->count; i++)
        for (int j = 0; j < i; j++)
            if (!(kado_distance(v[i], v[j]) > rounding)) /* nor is a NaN, nor beside an infinity */
                return KADO_POLYGON_DEGENERATE;

    /* It is convex if no vertex is outside any edge. */
    faces all = kado_polygon_faces(polygon);
    bool has_inside = polygon->count == 2;
    for (int i = 0; i < polygon->count; i++)
        for (int j = 0; j < polygon->count; j++) {
            double height = height_over(all.at[i], v[j]) / kado_length(all.at[i].out);
            if (height > rounding)
                return KADO_POLYGON_CONCAVE;
            has_inside |= height < -rounding;
        }
    return has_inside ? KADO_POLYGON_VALID : KADO_POLYGON_DEGENERATE;
}

kado_polygon kado_aabb_polygon(kado_aabb box)
{
    return (kado_polygon){4, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}

kado_aabb kado_polygon_bounds(const kado_polygon *polygon)
{
    kado_shadow x = kado_polygon_shadow(polygon, (kado_vec2){1, 0});
    kado_shadow y = kado_polygon_shadow(polygon, (kado_vec2){0, 1});
    return (kado_aabb){{x.min, y.min}, {x.max, y.max}};
}

kado_vec2 kado_polygon_normal(const kado_polygon *polygon, int edge)
{
    return kado_normalize(kado_polygon_faces(polygon).at[edge].out);
}

kado_shadow kado_polygon_shadow(const kado_polygon *polygon, kado_vec2 axis)
{
    kado_shadow shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i++) {
        double place = kado_dot(polygon->vertices[i], axis);
        shadow = (kado_shadow){lesser(place, shadow.min), greater(place, shadow.max)};
    }
    return shadow;
}
