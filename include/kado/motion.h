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

/* Moves by the old velocity, and then changes the velocity. Under a constant acceleration, a unit
 * mass gains ½a²·dt² of energy every step. */
kado_ball kado_step_euler(kado_ball ball, kado_vec2 acceleration, double dt);

/* Changes the velocity, and then moves by the new one. It loses as much energy as Euler's gains. */
kado_ball kado_step_semi_implicit(kado_ball ball, kado_vec2 acceleration, double dt);

/* x + v·dt + ½a·dt²: the true parabola, for any dt. */
kado_ball kado_step_constant_acceleration(kado_ball ball, kado_vec2 acceleration, double dt);

#endif
