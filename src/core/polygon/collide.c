/* Contacts with a polygon. */
#include "faces.h"
#include "measure.h"

static const kado_contact APART = {.hit = false};

/* An edge that leans by less than this slope lies flat against the other shape. */
#define FLAT 1e-9

/* Ties go by direction, so that neither the winding nor the first vertex matters. */
static kado_contact shorter_way_out(kado_contact a, kado_contact b)
{
    if (!a.hit || a.depth != b.depth)
        return a.hit && a.depth < b.depth ? a : b;
    if (fabs(a.normal.x) != fabs(b.normal.x))
        return fabs(a.normal.x) > fabs(b.normal.x) ? a : b;
    return (a.normal.x != b.normal.x ? a.normal.x < b.normal.x : a.normal.y < b.normal.y) ? a : b;
}

/* How far a polygon reaches behind a face; negative if the face's axis separates them. */
static double depth_behind(face f, const kado_polygon *polygon)
{
    double lowest = INFINITY;
    for (int i = 0; i < polygon->count; i++)
        lowest = lesser(lowest, height_over(f, polygon->vertices[i]));
    return (0 - lowest) / kado_length(f.out);
}

/* The shadow, across a direction, of the vertex or the edge that is farthest along it. */
static kado_shadow front_of(const kado_polygon *polygon, kado_vec2 direction)
{
    kado_vec2 across = kado_perpendicular(direction);
    kado_shadow along = kado_polygon_shadow(polygon, direction),
                all = kado_polygon_shadow(polygon, across);
    kado_polygon front = {.count = 0};
    for (int i = 0; i < polygon->count; i++)
        if (along.max - kado_dot(polygon->vertices[i], direction) <= FLAT * (all.max - all.min))
            front.vertices[front.count++] = polygon->vertices[i];
    return kado_polygon_shadow(&front, across);
}

/* The middle of what b's front shares with a's, when a leaves along the normal. */
static kado_vec2 meeting_point(const kado_polygon *a, const kado_polygon *b, kado_vec2 normal)
{
    kado_shadow of_a = front_of(a, kado_scale(normal, -1)), of_b = front_of(b, normal);
    double middle =
        (kado_clamp(-of_a.max, of_b.min, of_b.max) + kado_clamp(-of_a.min, of_b.min, of_b.max)) / 2;
    return kado_add_scaled(kado_scale(normal, kado_polygon_shadow(b, normal).max),
                           kado_perpendicular(normal), middle);
}

kado_contact kado_collide_polygons(const kado_polygon *a, const kado_polygon *b)
{
    kado_contact shortest = APART;
    for (int turn = 0; turn < 2; turn++) { /* b's faces, then a's */
        faces own = kado_polygon_faces(turn == 0 ? b : a);
        for (int i = 0; i < own.count; i++) {
            double depth = depth_behind(own.at[i], turn == 0 ? a : b);
            if (depth < 0)
                return APART;
            kado_vec2 normal = turn == 0 ? kado_normalize(own.at[i].out) : against(own.at[i].out);
            shortest =
                shorter_way_out(shortest, (kado_contact){true, .normal = normal, .depth = depth});
        }
    }
    shortest.point = meeting_point(a, b, shortest.normal);
    return shortest;
}

static kado_contact collide_face(kado_circle circle, face f)
{
    measures out = measure(f.out);
    double height = height_over(f, circle.center) / out.length;
    if (height > circle.radius)
        return APART;
    return (kado_contact){true, kado_add_scaled(circle.center, out.direction, -height),
                          out.direction, circle.radius - height};
}

kado_contact kado_collide_circle_polygon(kado_circle circle, const kado_polygon *polygon)
{
    /* Outside, the nearest point is on the face that the centre is over, or else it is a vertex. */
    faces all = kado_polygon_faces(polygon);
    bool outside = false;
    for (int i = 0; i < all.count; i++) {
        if (height_over(all.at[i], circle.center) <= 0)
            continue;
        if (is_abreast(all.at[i], circle.center))
            return collide_face(circle, all.at[i]);
        outside = true;
    }
    if (outside) {
        kado_vec2 nearest = polygon->vertices[0];
        for (int i = 1; i < polygon->count; i++)
            if (kado_distance(circle.center, polygon->vertices[i]) <
                kado_distance(circle.center, nearest))
                nearest = polygon->vertices[i];
        return kado_collide_circles(circle, (kado_circle){nearest, 0});
    }
    kado_contact shortest = APART;
    for (int i = 0; i < all.count; i++)
        shortest = shorter_way_out(shortest, collide_face(circle, all.at[i]));
    return shortest;
}
