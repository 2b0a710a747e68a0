#include <kado/kado.h>
#include <math.h>

bool circle_hits_box(kado_circle circle, kado_aabb box)
{
    double dx = circle.center.x - fmin(fmax(circle.center.x, box.min.x), box.max.x);
    double dy = circle.center.y - fmin(fmax(circle.center.y, box.min.y), box.max.y);
    return dx * dx + dy * dy <= circle.radius * circle.radius;
}
