#include <kado/kado.h>
#include <math.h>

double dot(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
