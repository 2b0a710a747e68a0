/* Bounding boxes. The core has some of these, but the broad phase needs them inline. */
#ifndef KADO_SWEPT_BOUNDS_H
#define KADO_SWEPT_BOUNDS_H

#include "parts.h"

static inline bool bounds_overlap(const kado_aabb *a, const kado_aabb *b)
{
    /* With &, one branch to mispredict, where && makes four. */
    return (a->min.x <= b->max.x) & (b->min.x <= a->max.x) & (a->min.y <= b->max.y) &
           (b->min.y <= a->max.y);
}

/* The least distance from the inner bounds to the outer; negative if they stick out. */
static inline double room_inside(kado_aabb outer, kado_aabb inner)
{
    return lesser(lesser(inner.min.x - outer.min.x, inner.min.y - outer.min.y),
                  lesser(outer.max.x - inner.max.x, outer.max.y - inner.max.y));
}

static inline kado_aabb bounds_of_both(kado_aabb a, kado_aabb b)
{
    return (kado_aabb){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                       {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline kado_aabb bounds_grown(kado_aabb a, double margin)
{
    return (kado_aabb){{a.min.x - margin, a.min.y - margin}, {a.max.x + margin, a.max.y + margin}};
}

/* All that the bounds pass over as they move. */
static inline kado_aabb bounds_swept(kado_aabb a, kado_vec2 move)
{
    return bounds_of_both(a, (kado_aabb){kado_add(a.min, move), kado_add(a.max, move)});
}

#endif
