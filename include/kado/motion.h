/* Integrators: three ways to take a ball through one step of dt. */
#ifndef KADO_MOTION_H
#define KADO_MOTION_H

#include <kado/shapes.h>

typedef struct {
    kado_vec2 position, velocity;
    double radius;
} kado_ball;

static inline kado_circle kado_ball_circle(kado_ball ball)
{
    return (kado_circle){ball.position, ball.radius};
}

/* Position from the old velocity, then velocity. Gains ½a²·dt² of energy every step. */
kado_ball kado_step_euler(kado_ball ball, kado_vec2 acceleration, double dt);

/* Velocity first, then position from the new velocity. Loses what Euler's method gains. */
kado_ball kado_step_semi_implicit(kado_ball ball, kado_vec2 acceleration, double dt);

/* x + v·dt + ½a·dt²: the true parabola, for any dt. */
kado_ball kado_step_constant_acceleration(kado_ball ball, kado_vec2 acceleration, double dt);

#endif
