#include <kado/kado.h>
#include <math.h>

kado_vec2 edge_normal(kado_polygon shape, int i)
{
    kado_vec2 e = kado_sub(shape.vertices[(i + 1) % shape.count], shape.vertices[i]);
    return kado_normalize((kado_vec2){e.y, -e.x});
}
