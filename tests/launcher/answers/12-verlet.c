#include <kado/kado.h>
#include <math.h>

kado_ball step_verlet(kado_ball ball, double k, double dt)
{
    kado_vec2 old = kado_scale(ball.position, -k);
    ball.position.x += ball.velocity.x * dt + 0.5 * old.x * dt * dt;
    ball.position.y += ball.velocity.y * dt + 0.5 * old.y * dt * dt;
    kado_vec2 now = kado_scale(ball.position, -k);
    ball.velocity = kado_add_scaled(ball.velocity, kado_add(old, now), dt / 2);
    return ball;
}
