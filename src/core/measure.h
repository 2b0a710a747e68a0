/* Small measurements that the sweeps share. They are inline because a sweep does little else. */
#ifndef KADO_MEASURE_H
#define KADO_MEASURE_H

#include <kado/shapes.h>
#include <math.h>

typedef struct {
    double length;
    kado_vec2 direction; /* length 1, or zero for a vector of zero */
} measures;

/* Both from one square root. */
static inline measures measure(kado_vec2 v)
{
    double squared = kado_length_squared(v), unit = 1;
    if (squared > 1e300 || squared < 1e-300) {
        /* Scale v by a power of two, so that its square neither overflows nor rounds to zero. */
        unit = squared > 1 ? 0x1p600 : 0x1p-600;
        v = kado_scale(v, 1 / unit);
        squared = kado_length_squared(v);
    }
    double length = sqrt(squared);
    return (measures){length * unit, length > 0 ? (kado_vec2){v.x / length, v.y / length} : v};
}

/* fmin and fmax are calls, and these are one instruction each. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

/* A path that cuts in by less than this share of the radius, or at less than this slope, is a graze
 * or a slide, blurred by rounding. */
#define GRAZE 1e-12

static inline bool heads_into(kado_vec2 move, kado_vec2 normal)
{
    return -kado_dot(move, normal) > GRAZE * fabs(kado_cross(move, normal));
}

/* The normal where a point meets a corner exactly. A ball, however small, would meet it head on. */
static inline kado_vec2 against(kado_vec2 move)
{
    return measure(kado_sub((kado_vec2){0, 0}, move)).direction;
}

/* Whether the box around a path, grown by a margin, touches another box. */
static inline bool path_nears(kado_vec2 start, kado_vec2 move, double margin, kado_aabb box)
{
    kado_vec2 end = kado_add(start, move);
    double gap_x = greater(box.min.x - (greater(start.x, end.x) + margin),
                           (lesser(start.x, end.x) - margin) - box.max.x);
    double gap_y = greater(box.min.y - (greater(start.y, end.y) + margin),
                           (lesser(start.y, end.y) - margin) - box.max.y);
    return greater(gap_x, gap_y) <= 0;
}

/* Whether a ray passes well clear of a point. Most rays do. Comparing squares times |move|²
 * needs no square root and no division. If the answer is in doubt, it is false. */
static inline bool passes_wide(kado_vec2 move, kado_vec2 to_point, double reach)
{
    double across = kado_cross(move, to_point), along = kado_dot(move, to_point);
    double behind = (along - fabs(along)) / 2;
    double room = reach * reach + 1e-9 * kado_length_squared(to_point) + 1e-150;
    return across * across + behind * behind > room * (kado_length_squared(move) + 1e-150);
}

#endif
