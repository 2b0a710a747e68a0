#include <kado/kado.h>
#include <math.h>

kado_aabb tile_at(kado_vec2 point, double size)
{
    double column = floor(point.x / size), row = floor(point.y / size);
    kado_vec2 min = {column * size, row * size};
    return (kado_aabb){min, {min.x + size, min.y + size}};
}
