#include <kado/kado.h>
#include <math.h>

kado_vec2 bounce_off_corner(kado_ball ball, kado_vec2 corner)
{
    kado_vec2 away = kado_sub(ball.position, corner);
    double length = sqrt(away.x * away.x + away.y * away.y);
    kado_vec2 normal = {away.x / length, away.y / length};
    if (length > ball.radius || kado_dot(ball.velocity, away) >= 0)
        return ball.velocity;
    return kado_add_scaled(ball.velocity, normal, -2 * kado_dot(ball.velocity, normal));
}
