#include <kado/kado.h>
#include <math.h>

kado_vec2 reflect(kado_vec2 velocity, kado_vec2 normal, double restitution)
{
    double along = velocity.x * normal.x + velocity.y * normal.y;
    if (along >= 0)
        return velocity;
    return kado_add_scaled(velocity, normal, -(1 + restitution) * along);
}
