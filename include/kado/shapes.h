/* Shapes, and the yes-or-no questions about them. Touching counts as yes. */
#ifndef KADO_SHAPES_H
#define KADO_SHAPES_H

#include <kado/vec2.h>
#include <stdbool.h>

typedef struct {
    kado_vec2 center;
    double radius;
} kado_circle;

/* An axis-aligned bounding box: min is its top left corner, max its bottom right. */
typedef struct {
    kado_vec2 min, max;
} kado_aabb;

/* An endless straight wall through a point. Its unit normal points to the open side. */
typedef struct {
    kado_vec2 point, normal;
} kado_wall;

/* Where a point lies: in a box, beside one of its sides, or beyond one of its corners.
 *
 *     5 | 3 | 6
 *     1 | 0 | 2
 *     7 | 4 | 8
 */
typedef enum {
    KADO_INSIDE,
    KADO_LEFT,
    KADO_RIGHT,
    KADO_TOP,
    KADO_BOTTOM,
    KADO_TOP_LEFT,
    KADO_TOP_RIGHT,
    KADO_BOTTOM_LEFT,
    KADO_BOTTOM_RIGHT
} kado_region;

kado_aabb kado_aabb_at(kado_vec2 top_left, kado_vec2 size);
kado_aabb kado_aabb_around(kado_vec2 center, kado_vec2 size);
kado_aabb kado_aabb_moved(kado_aabb box, kado_vec2 move);
/* Each side moves out by the margin, or in if it is negative. */
kado_aabb kado_aabb_grown(kado_aabb box, double margin);
kado_vec2 kado_aabb_center(kado_aabb box);
kado_vec2 kado_aabb_size(kado_aabb box);
/* The square that just holds the circle. */
kado_aabb kado_circle_bounds(kado_circle circle);

/* One of the four corners, KADO_TOP_LEFT to KADO_BOTTOM_RIGHT. */
kado_vec2 kado_aabb_corner(kado_aabb box, kado_region corner);
/* One of the four sides, KADO_LEFT to KADO_BOTTOM, as a wall whose normal points outward. */
kado_wall kado_aabb_face(kado_aabb box, kado_region side);
/* The same with the normal pointing inward, for a box that is a room. */
kado_wall kado_aabb_wall(kado_aabb room, kado_region side);

/* The point of the box that is nearest to a point; the point itself if it is in the box. */
kado_vec2 kado_nearest_point(kado_vec2 point, kado_aabb box);
kado_region kado_region_of(kado_vec2 point, kado_aabb box);
/* How far the point is on the wall's open side; negative behind the wall. */
double kado_wall_distance(kado_vec2 point, kado_wall wall);

bool kado_point_in_aabb(kado_vec2 point, kado_aabb box);
bool kado_point_in_circle(kado_vec2 point, kado_circle circle);
bool kado_aabbs_overlap(kado_aabb a, kado_aabb b);

#endif
