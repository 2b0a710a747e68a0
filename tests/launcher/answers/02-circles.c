#include <kado/kado.h>
#include <math.h>

bool circles_touch(kado_circle a, kado_circle b)
{
    double dx = b.center.x - a.center.x, dy = b.center.y - a.center.y;
    double reach = a.radius + b.radius;
    return dx * dx + dy * dy <= reach * reach;
}
