/* Vectors: positions, velocities and directions. */
#ifndef KADO_VEC2_H
#define KADO_VEC2_H

#define KADO_PI 3.14159265358979323846

typedef struct {
    double x, y;
} kado_vec2;

static inline kado_vec2 kado_add(kado_vec2 a, kado_vec2 b)
{
    return (kado_vec2){a.x + b.x, a.y + b.y};
}

static inline kado_vec2 kado_sub(kado_vec2 a, kado_vec2 b)
{
    return (kado_vec2){a.x - b.x, a.y - b.y};
}

static inline kado_vec2 kado_scale(kado_vec2 v, double factor)
{
    return (kado_vec2){v.x * factor, v.y * factor};
}

/* a + b·factor. For example, a position plus a velocity times dt. */
static inline kado_vec2 kado_add_scaled(kado_vec2 a, kado_vec2 b, double factor)
{
    return kado_add(a, kado_scale(b, factor));
}

/* If b has length 1, this is the length of the part of a that lies along b. It is negative when the
 * angle between them is over 90°. */
static inline double kado_dot(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* If a has length 1, this is the part of b along kado_perpendicular(a). */
static inline double kado_cross(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* v turned by 90°, from +x toward +y: clockwise on a screen. */
static inline kado_vec2 kado_perpendicular(kado_vec2 v)
{
    return (kado_vec2){-v.y, v.x};
}

static inline double kado_length_squared(kado_vec2 v)
{
    return kado_dot(v, v);
}

static inline double kado_clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

double kado_length(kado_vec2 v);
double kado_distance(kado_vec2 a, kado_vec2 b);

/* The same direction with length 1. Zero has no direction and stays zero. */
kado_vec2 kado_normalize(kado_vec2 v);

/* The unit vector from one point toward another; up, (0, -1), if they are the same point. */
kado_vec2 kado_direction(kado_vec2 from, kado_vec2 to);

#endif
