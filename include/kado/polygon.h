/* Convex polygons: contacts by separating axes, and sweeps. The conventions of contact.h
 * and sweep.h hold here too.
 *
 * Two convex shapes are apart exactly when, on some axis, their shadows do not meet, and only the
 * normals of their edges need be tried. If the shadows meet on all of those, the axis on which they
 * overlap least is the shortest way out.
 *
 * Every polygon given to these functions must pass kado_polygon_check. */
#ifndef KADO_POLYGON_H
#define KADO_POLYGON_H

#include <kado/contact.h>
#include <kado/sweep.h>

enum { KADO_MAX_VERTICES = 8 };

/* The vertices go round it in order, either way. With only two, it is a line segment. */
typedef struct {
    int count;
    kado_vec2 vertices[KADO_MAX_VERTICES];
} kado_polygon;

typedef enum {
    KADO_POLYGON_VALID,
    KADO_POLYGON_TOO_FEW,    /* under 2 vertices */
    KADO_POLYGON_TOO_MANY,   /* over KADO_MAX_VERTICES */
    KADO_POLYGON_DEGENERATE, /* a vertex twice or not finite, or three or more all in one line */
    KADO_POLYGON_CONCAVE     /* it has a dent, or crosses itself */
} kado_polygon_verdict;

/* It is safe to call with any count. A vertex in the middle of a straight edge is allowed. */
kado_polygon_verdict kado_polygon_check(const kado_polygon *polygon);

/* The box as a polygon. Its width and height must be above zero. */
kado_polygon kado_aabb_polygon(kado_aabb box);
/* The upright box that just holds the polygon. */
kado_aabb kado_polygon_bounds(const kado_polygon *polygon);

/* The outward unit normal of the edge from that vertex to the next. */
kado_vec2 kado_polygon_normal(const kado_polygon *polygon, int edge);

/* The stretch of an axis that a shape covers: the least and the greatest of point·axis. */
typedef struct {
    double min, max;
} kado_shadow;

kado_shadow kado_polygon_shadow(const kado_polygon *polygon, kado_vec2 axis);

/* The normal is the shortest way out. A tie goes to the most horizontal normal, then to left before
 * right and up before down. Where two edges lie together, the point is the middle of that part. */
kado_contact kado_collide_polygons(const kado_polygon *a, const kado_polygon *b);

/* If the centre is in or on the polygon, the normal is the nearest edge's. Ties go as above. */
kado_contact kado_collide_circle_polygon(kado_circle circle, const kado_polygon *polygon);

/* A ray along an edge, or one that only brushes a vertex, hits nothing. A ray across the very end
 * of a segment hits it, so that none slips through a chain of them. */
kado_impact kado_sweep_circle_polygon(kado_circle circle, kado_vec2 move,
                                      const kado_polygon *polygon);

#endif
