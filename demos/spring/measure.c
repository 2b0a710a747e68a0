/* The true motion, and how far each method strays from it. */
#include "spring.h"

#include <math.h>

enum { TERMS = 18 }; /* of a series in a number under 1: the next is below 1/18!, or 2e-16 */

Body spring_first_body(Force force)
{
    double circling = force.kind == ORBIT ? sqrt(force.gm / AMPLITUDE) : 0;
    return (Body){{AMPLITUDE, 0}, {0, 0 - circling}};
}

Body spring_advance(Method method, Body b, Force force, double dt)
{
    switch (method) {
    case EULER:
        return advance_by_euler(b, force, dt);
    case SEMI_IMPLICIT:
        return advance_by_semi_implicit(b, force, dt);
    case VERLET:
        return advance_by_verlet(b, force, dt);
    default:
        return advance_by_rk4(b, force, dt);
    }
}

/* The Taylor series of the motion, whose first two terms are Euler's step. Unlike cos and exp, it
 * gives the same bits on every machine, and needs no cases for weak and strong damping. */
Body spring_advance_truly(Body b, Force force, double dt)
{
    if (force.kind == ORBIT) /* on its circle, the pull is just that of the undamped spring */
        force = (Force){SPRING, .k = force.k};
    int pieces = 1 + (int)((sqrt(force.k) + force.damping) * dt);
    for (int piece = 0; piece < pieces; piece++) {
        Body term = b;
        for (int n = 1; n <= TERMS; n++) {
            double share = dt / pieces / n;
            term =
                (Body){kado_scale(term.v, share), kado_scale(acceleration_of(force, term), share)};
            b = (Body){kado_add(b.x, term.x), kado_add(b.v, term.v)};
        }
    }
    return b;
}

double spring_energy(Body b, Force force)
{
    double potential =
        force.kind == ORBIT ? -force.gm / kado_length(b.x) : force.k * kado_length_squared(b.x) / 2;
    return kado_length_squared(b.v) / 2 + potential;
}

kado_vec2 spring_plane_point(Body b, Force force)
{
    return force.kind == ORBIT ? b.x : (kado_vec2){b.x.x, -b.v.x / sqrt(force.k)};
}

double spring_error(Body b, Body truth, Force force)
{
    return kado_distance(spring_plane_point(b, force), spring_plane_point(truth, force));
}

double spring_worst_error(Method method, Force force, int steps_a_second)
{
    Body b = spring_first_body(force), truth = b;
    double dt = 1.0 / steps_a_second, worst = 0;
    for (int i = 0; i < steps_a_second; i++) {
        b = spring_advance(method, b, force, dt);
        truth = spring_advance_truly(truth, force, dt);
        worst = fmax(worst, spring_error(b, truth, force));
    }
    return worst;
}
