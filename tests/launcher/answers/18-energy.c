#include <kado/kado.h>
#include <math.h>

double energy(kado_ball ball, double gravity, double floor_y)
{
    kado_vec2 v = ball.velocity;
    double height = floor_y - ball.radius - ball.position.y;
    return 0.5 * (v.x * v.x + v.y * v.y) + gravity * height;
}
