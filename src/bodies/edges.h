/* Choosing the edges at which two polygons meet: the separating axis test. */
#ifndef KADO_BODIES_EDGES_H
#define KADO_BODIES_EDGES_H

#include "parts.h"

#include <math.h>

typedef struct {
    const figure *figure;
    int count;
} outline;

typedef struct {
    int edge;
    double gap; /* negative in overlap */
} separation;

/* The edge of `own` that `other` is farthest in front of. */
static inline separation reference_edge(outline own, outline other)
{
    separation best = {0, -INFINITY};
    for (int i = 0; i < own.count; i++) {
        kado_vec2 normal = own.figure->normals[i];
        double lowest = INFINITY;
        for (int j = 0; j < other.count; j++)
            lowest = lesser(lowest, kado_dot(other.figure->vertices[j], normal));
        double gap = lowest - kado_dot(own.figure->vertices[i], normal);
        best.edge += (gap > best.gap) * (i - best.edge); /* with no branch to mispredict */
        best.gap = greater(gap, best.gap);
    }
    return best;
}

/* The edge that most nearly faces a normal. */
static inline int incident_edge(outline own, kado_vec2 normal)
{
    int best = 0;
    for (int i = 1; i < own.count; i++)
        if (kado_dot(own.figure->normals[i], normal) < kado_dot(own.figure->normals[best], normal))
            best = i;
    return best;
}

static inline kado_vec2 edge_end(outline own, int edge)
{
    return own.figure->vertices[edge + 1 < own.count ? edge + 1 : 0];
}

#endif
