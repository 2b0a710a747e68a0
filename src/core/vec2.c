#include <kado/vec2.h>

#include <math.h>

/* A power of two that brings v to where its square neither overflows nor vanishes. */
static double safe_scale(kado_vec2 v)
{
    double squared = kado_length_squared(v);
    return squared > 1e300 ? 0x1p-600 : squared < 1e-300 ? 0x1p600 : 1;
}

double kado_length(kado_vec2 v)
{
    double scale = safe_scale(v);
    return sqrt(kado_length_squared(kado_scale(v, scale))) / scale;
}

double kado_distance(kado_vec2 a, kado_vec2 b)
{
    return kado_length(kado_sub(a, b));
}

kado_vec2 kado_normalize(kado_vec2 v)
{
    v = kado_scale(v, safe_scale(v));
    double length = sqrt(kado_length_squared(v));
    return length > 0 ? (kado_vec2){v.x / length, v.y / length} : v;
}

kado_vec2 kado_direction(kado_vec2 from, kado_vec2 to)
{
    if (from.x == to.x && from.y == to.y)
        return (kado_vec2){0, -1};
    return kado_normalize(kado_sub(to, from));
}
