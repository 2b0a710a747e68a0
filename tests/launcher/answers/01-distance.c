#include <kado/kado.h>
#include <math.h>

double distance(kado_vec2 a, kado_vec2 b)
{
    double dx = b.x - a.x, dy = b.y - a.y;
    return sqrt(dx * dx + dy * dy);
}
