#include <kado/kado.h>
#include <math.h>

double time_of_impact(kado_circle a, kado_vec2 move, kado_circle b)
{
    kado_vec2 d = kado_sub(a.center, b.center);
    double reach = a.radius + b.radius;
    double squared = kado_dot(move, move), half = kado_dot(d, move);
    double discriminant = half * half - squared * (kado_dot(d, d) - reach * reach);
    if (squared == 0 || discriminant < 0)
        return -1;
    double t = (-half - sqrt(discriminant)) / squared;
    return t < 0 || t > 1 ? -1 : t;
}
