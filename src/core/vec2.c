#include <kado/vec2.h>

#include "measure.h"

double kado_length(kado_vec2 v)
{
    return measure(v).length;
}

double kado_distance(kado_vec2 a, kado_vec2 b)
{
    return kado_length(kado_sub(a, b));
}

kado_vec2 kado_normalize(kado_vec2 v)
{
    return measure(v).direction;
}

kado_vec2 kado_direction(kado_vec2 from, kado_vec2 to)
{
    if (from.x == to.x && from.y == to.y)
        return (kado_vec2){0, -1};
    return kado_normalize(kado_sub(to, from));
}
