#include <kado/response.h>

kado_vec2 kado_reflect(kado_vec2 velocity, kado_vec2 normal, double restitution)
{
    double along = kado_dot(velocity, normal);
    if (along >= 0)
        return velocity; /* already leaving ja: すでに離れる向きに動いている */
    return kado_add_scaled(velocity, normal, -(1 + restitution) * along);
}

kado_bounce kado_bounce_off(kado_ball ball, kado_vec2 point, kado_vec2 normal, double restitution)
{
    return (kado_bounce){.center = ball.position,
                         .point = point,
                         .normal = normal,
                         .before = ball.velocity,
                         .after = kado_reflect(ball.velocity, normal, restitution),
                         .restitution = restitution};
}

kado_velocity_pair kado_exchange_impulse(kado_velocity_pair velocities, double mass_a,
                                         double mass_b, kado_vec2 normal, double restitution)
{
    double along = kado_dot(kado_sub(velocities.a, velocities.b), normal);
    if (along >= 0)
        return velocities; /* already parting ja: すでに互いに遠ざかっている */
    double change = -(1 + restitution) * along, total = mass_a + mass_b;
    velocities.a = kado_add_scaled(velocities.a, normal, change * (mass_b / total));
    velocities.b = kado_add_scaled(velocities.b, normal, -change * (mass_a / total));
    return velocities;
}
