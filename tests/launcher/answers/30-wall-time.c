#include <kado/kado.h>
#include <math.h>

double wall_time(kado_circle ball, kado_vec2 move, double wall_x)
{
    if (move.x <= 0)
        return -1;
    double t = (wall_x - ball.radius - ball.center.x) / move.x;
    return t > 1 ? -1 : t;
}
