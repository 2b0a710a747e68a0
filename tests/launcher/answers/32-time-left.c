#include <kado/kado.h>
#include <math.h>

kado_ball bounce_and_go_on(kado_ball ball, kado_vec2 normal, double t, double dt)
{
    ball.position = kado_add_scaled(ball.position, ball.velocity, t * dt);
    kado_vec2 after = kado_reflect(ball.velocity, normal, 1);
    ball.position = kado_add_scaled(ball.position, after, (1 - t) * dt);
    ball.velocity = after;
    return ball;
}
