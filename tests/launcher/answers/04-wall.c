#include <kado/kado.h>
#include <math.h>

kado_ball bounce_off_wall(kado_ball ball, double wall_x)
{
    double limit = wall_x - ball.radius;
    if (ball.position.x >= limit) {
        ball.position.x = limit;
        if (ball.velocity.x > 0)
            ball.velocity.x = -ball.velocity.x;
    }
    return ball;
}
