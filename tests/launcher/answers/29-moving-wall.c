#include <kado/kado.h>
#include <math.h>

kado_vec2 bounce_off_moving(kado_vec2 velocity, kado_vec2 normal, kado_vec2 wall_velocity)
{
    kado_vec2 relative = kado_sub(velocity, wall_velocity);
    double along = kado_dot(relative, normal);
    if (along >= 0)
        return velocity;
    return kado_add_scaled(velocity, normal, -2 * along);
}
