#include <kado/kado.h>
#include <math.h>

kado_ball step_euler(kado_ball ball, kado_vec2 acceleration, double dt)
{
    kado_vec2 velocity = kado_add_scaled(ball.velocity, acceleration, dt);
    ball.position = kado_add_scaled(ball.position, ball.velocity, dt);
    ball.velocity = velocity;
    return ball;
}
