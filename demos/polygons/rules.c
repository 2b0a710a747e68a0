/* Polygons: is there a gap between two convex shapes?
 *
 * If they are apart, a straight line fits between them, and one such line runs along an edge. On an
 * axis at right angles to that line, their shadows do not meet. So only the edges' normals need be
 * tried as axes. */
#include "polygons.h"

#include <math.h>

/* The stretch of a unit axis that the shape covers: kado_polygon_shadow(). */
kado_shadow shadow_on(kado_vec2 axis, const kado_polygon *shape)
{
    kado_shadow shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < shape->count; i++) {
        double along = kado_dot(shape->vertices[i], axis);
        shadow.min = fmin(shadow.min, along);
        shadow.max = fmax(shadow.max, along);
    }
    return shadow;
}

/* How far one shadow must slide, the shorter way, to clear the other. A gap is negative. */
double overlap_of(kado_shadow a, kado_shadow b)
{
    return fmin(a.max - b.min, b.max - a.min);
}

kado_vec2 edge_axis(const kado_polygon *a, const kado_polygon *b, int edge)
{
    return edge < a->count ? kado_polygon_normal(a, edge) : kado_polygon_normal(b, edge - a->count);
}

/* One gap proves that they are apart. With none, the least overlap is the shortest way out. */
static Answer try_axes(const kado_vec2 axes[], int count, const kado_polygon *a,
                       const kado_polygon *b)
{
    Answer least = {.hit = true, .axes = count, .depth = INFINITY};
    for (int i = 0; i < count; i++) {
        double overlap = overlap_of(shadow_on(axes[i], a), shadow_on(axes[i], b));
        if (overlap < 0)
            return (Answer){.hit = false, .axes = i + 1, .axis = axes[i], .gap = -overlap};
        if (overlap < least.depth) {
            least.depth = overlap;
            least.axis = axes[i];
        }
    }
    return least;
}

/* The separating axis test: kado_collide_polygons(). */
static Answer test_every_edge(const kado_polygon *a, const kado_polygon *b)
{
    kado_vec2 axes[2 * KADO_MAX_VERTICES];
    int count = a->count + b->count;
    for (int edge = 0; edge < count; edge++)
        axes[edge] = edge_axis(a, b, edge);
    return try_axes(axes, count, a, b);
}

/* Wrong: trying only x and y tests the upright boxes around them, and misses a slanting gap. */
static Answer test_bounds(const kado_polygon *a, const kado_polygon *b)
{
    const kado_vec2 x_and_y[] = {{1, 0}, {0, 1}};
    return try_axes(x_and_y, 2, a, b);
}

/* A point is in a convex shape if it is on the inner side of every edge. */
bool point_inside(kado_vec2 point, const kado_polygon *shape)
{
    for (int i = 0; i < shape->count; i++)
        if (kado_dot(kado_sub(point, shape->vertices[i]), kado_polygon_normal(shape, i)) > 0)
            return false;
    return true;
}

int corners_inside(const kado_polygon *shape, const kado_polygon *other)
{
    int count = 0;
    for (int i = 0; i < shape->count; i++)
        count += point_inside(shape->vertices[i], other);
    return count;
}

/* Wrong: two triangles that form a star overlap, yet neither has a corner in the other. */
static Answer test_vertices(const kado_polygon *a, const kado_polygon *b)
{
    bool hit = corners_inside(a, b) > 0 || corners_inside(b, a) > 0;
    return (Answer){.hit = hit};
}

Answer polygons_test(Test test, const kado_polygon *a, const kado_polygon *b)
{
    switch (test) {
    case BOUNDS:
        return test_bounds(a, b);
    case VERTICES:
        return test_vertices(a, b);
    default:
        return test_every_edge(a, b);
    }
}
