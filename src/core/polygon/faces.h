/* A polygon as the half-planes that bound it, whichever way it is wound. */
#ifndef KADO_POLYGON_FACES_H
#define KADO_POLYGON_FACES_H

#include <kado/polygon.h>

/* `out` is square to the face but not of length 1: with no root in it, whole numbers that touch
 * give exactly zero. */
typedef struct {
    kado_vec2 from, to, out;
} face;

/* Face i is edge i. A segment has two more, of no length, across its ends. */
typedef struct {
    int count;
    face at[KADO_MAX_VERTICES];
} faces;

faces kado_polygon_faces(const kado_polygon *polygon);

/* How far a point is outside the face's line, times the length of `out`. */
static inline double height_over(face f, kado_vec2 point)
{
    return kado_dot(kado_sub(point, f.from), f.out);
}

/* Whether a point is straight above or below the face, not beyond either end. */
static inline bool is_abreast(face f, kado_vec2 point)
{
    kado_vec2 along = kado_perpendicular(f.out);
    double from = kado_dot(kado_sub(point, f.from), along),
           to = kado_dot(kado_sub(point, f.to), along);
    return (from >= 0 && to <= 0) || (from <= 0 && to >= 0);
}

#endif
