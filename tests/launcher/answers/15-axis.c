#include <kado/kado.h>
#include <math.h>

static double farthest(kado_polygon p, kado_vec2 axis)
{
    double most = -INFINITY;
    for (int i = 0; i < p.count; i++)
        most = fmax(most, kado_dot(p.vertices[i], axis));
    return most;
}

bool axis_separates(kado_polygon a, kado_vec2 axis, kado_polygon b)
{
    kado_vec2 back = kado_scale(axis, -1);
    double a_min = -farthest(a, back), b_min = -farthest(b, back);
    double a_max = farthest(a, axis), b_max = farthest(b, axis);
    return a_max < b_min || b_max < a_min;
}
