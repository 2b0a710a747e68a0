#include <kado/kado.h>
#include <math.h>

kado_vec2 velocity_after(kado_ball a, double mass_a, kado_ball b, double mass_b, double restitution)
{
    kado_vec2 n = kado_normalize(kado_sub(a.position, b.position));
    double u = kado_dot(kado_sub(a.velocity, b.velocity), n);
    if (u >= 0)
        return a.velocity;
    double j = -(1 + restitution) * u / (1 / mass_a + 1 / mass_b);
    return kado_add_scaled(a.velocity, n, j / mass_a);
}
