#include <kado/motion.h>

kado_ball kado_step_euler(kado_ball ball, kado_vec2 acceleration, double dt)
{
    ball.position = kado_add_scaled(ball.position, ball.velocity, dt);
    ball.velocity = kado_add_scaled(ball.velocity, acceleration, dt);
    return ball;
}

kado_ball kado_step_semi_implicit(kado_ball ball, kado_vec2 acceleration, double dt)
{
    ball.velocity = kado_add_scaled(ball.velocity, acceleration, dt);
    ball.position = kado_add_scaled(ball.position, ball.velocity, dt);
    return ball;
}

kado_ball kado_step_constant_acceleration(kado_ball ball, kado_vec2 acceleration, double dt)
{
    ball.position = kado_add_scaled(ball.position, ball.velocity, dt);
    ball.position = kado_add_scaled(ball.position, acceleration, 0.5 * dt * dt);
    ball.velocity = kado_add_scaled(ball.velocity, acceleration, dt);
    return ball;
}
