/* Spring: stepping a body whose force changes during the step.
 *
 * Lesson 2's ½g·dt² was exact only because gravity is constant. Here every method makes an error.
 * A method has order p if halving dt divides its error by about 2^p. */
#include "spring.h"

kado_vec2 acceleration_of(Force force, Body b)
{
    if (force.kind == ORBIT) { /* gm/r², toward the centre ja: 中心向きに gm/r² */
        double r = kado_length(b.x);
        return kado_scale(b.x, -force.gm / (r * r * r));
    }
    return kado_add_scaled(kado_scale(b.x, -force.k), b.v, -force.damping);
}

/* Wrong. Order 1. An undamped spring's energy is multiplied by 1 + k·dt² every step. */
Body advance_by_euler(Body b, Force force, double dt)
{
    kado_vec2 a = acceleration_of(force, b);
    b.x = kado_add_scaled(b.x, b.v, dt);
    b.v = kado_add_scaled(b.v, a, dt);
    return b;
}

/* Order 1 too, but an undamped spring's energy only wobbles, as long as dt < 2/√k. */
Body advance_by_semi_implicit(Body b, Force force, double dt)
{
    kado_vec2 a = acceleration_of(force, b);
    b.v = kado_add_scaled(b.v, a, dt);
    b.x = kado_add_scaled(b.x, b.v, dt);
    return b;
}

/* Order 2. It moves as in lesson 2, and changes v by the mean of the first and last acceleration.
 */
Body advance_by_verlet(Body b, Force force, double dt)
{
    kado_vec2 a = acceleration_of(force, b);
    b.x = kado_add_scaled(kado_add_scaled(b.x, b.v, dt), a, 0.5 * dt * dt);
    /* Damping needs the velocity at the step's end. ja: 減衰の計算には、終わりの速度が要る。 */
    kado_vec2 guess = kado_add_scaled(b.v, a, dt);
    kado_vec2 next_a = acceleration_of(force, (Body){b.x, guess});
    b.v = kado_add_scaled(b.v, kado_add(a, next_a), 0.5 * dt);
    return b;
}

static Rate rate_of(Force force, Body b)
{
    return (Rate){b.v, acceleration_of(force, b)};
}

static Body follow(Body b, Rate rate, double dt)
{
    return (Body){kado_add_scaled(b.x, rate.v, dt), kado_add_scaled(b.v, rate.a, dt)};
}

/* (first + 2·second + 2·third + last) / 6 */
static kado_vec2 weighted_mean(kado_vec2 first, kado_vec2 second, kado_vec2 third, kado_vec2 last)
{
    return kado_scale(kado_add_scaled(kado_add(first, last), kado_add(second, third), 2), 1.0 / 6);
}

/* Order 4 (Runge-Kutta): it works out the force at the start, twice midway, and at the end. */
Body advance_by_rk4(Body b, Force force, double dt)
{
    Rate k1 = rate_of(force, b);
    Rate k2 = rate_of(force, follow(b, k1, dt / 2));
    Rate k3 = rate_of(force, follow(b, k2, dt / 2));
    Rate k4 = rate_of(force, follow(b, k3, dt));
    Rate mean = {weighted_mean(k1.v, k2.v, k3.v, k4.v), weighted_mean(k1.a, k2.a, k3.a, k4.a)};
    return follow(b, mean, dt);
}

/* In the core, the first two are kado_step_euler and kado_step_semi_implicit. */
