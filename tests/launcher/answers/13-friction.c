#include <kado/kado.h>
#include <math.h>

kado_vec2 slow_by_friction(kado_vec2 velocity, double mu, double gravity, double dt)
{
    double speed = hypot(velocity.x, velocity.y), loss = mu * gravity * dt;
    if (speed <= loss)
        return (kado_vec2){0, 0};
    return kado_scale(velocity, 1 - loss / speed);
}
