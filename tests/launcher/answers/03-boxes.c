#include <kado/kado.h>
#include <math.h>

bool boxes_overlap(kado_aabb a, kado_aabb b)
{
    bool in_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    bool in_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    return in_x && in_y;
}
