#include <kado/kado.h>
#include <math.h>

kado_vec2 normalize(kado_vec2 v)
{
    double length = sqrt(v.x * v.x + v.y * v.y);
    if (length == 0)
        return v;
    return (kado_vec2){v.x / length, v.y / length};
}
