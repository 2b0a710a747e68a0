#include <kado/kado.h>
#include <math.h>

kado_ball move_ball(kado_ball ball, double dt)
{
    ball.position.x += ball.velocity.x * dt;
    ball.position.y += ball.velocity.y * dt;
    return ball;
}
