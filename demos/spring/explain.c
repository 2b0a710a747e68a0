/* The lines of rules.c, with the numbers of their x components. Times dt is shown as "/60". */
#include "spring.h"

// clang-format off
static const kado_formula PULL = {
    KADO_SYMBOLS("a = −{g}·({g}) − {g}·({g}) = {g}"), "acceleration_of",
    "return kado_add_scaled(kado_scale(b.x, -force.k), b.v, -force.damping);"};
static const kado_formula ATTRACTION = {
    KADO_SYMBOLS("a = −({g})·{.0}/{g}³ = {g}"), "acceleration_of",
    "return kado_scale(b.x, -force.gm / (r * r * r));"};
static const kado_formula STEPS[] = {
    [EULER] = {KADO_SYMBOLS("x = {.1} {+.1}/{g} = {.1}\nv = {.1} {+.0}/{g} = {.1}"),
        "advance_by_euler", "b.x = kado_add_scaled(b.x, b.v, dt); b.v = kado_add_scaled(b.v, a, dt);"},
    [SEMI_IMPLICIT] = {KADO_SYMBOLS("v = {.1} {+.0}/{g} = {.1}\nx = {.1} {+.1}/{g} = {.1}"),
        "advance_by_semi_implicit",
        "b.v = kado_add_scaled(b.v, a, dt); b.x = kado_add_scaled(b.x, b.v, dt);"},
    [VERLET] = {KADO_SYMBOLS("v = {.1} + ½·({.0} {+.0})/{g}\n= {.1}"),
        "advance_by_verlet", "b.v = kado_add_scaled(b.v, kado_add(a, next_a), 0.5 * dt);"},
    [RK4] = {KADO_SYMBOLS("x = {.1} {+.1}/{g} = {.1}\nv = {.1} {+.0}/{g} = {.1}"),
        "advance_by_rk4", "return follow(b, mean, dt);"},
};
// clang-format on

void spring_explain(const kado_state *s, Body before, kado_report *report)
{
    Force force = s->force;
    double x = before.x.x, v = before.v.x, a = acceleration_of(force, before).x;
    double new_x = s->body.x.x, new_v = s->body.v.x, rate = 1 / s->dt;
    if (force.kind == ORBIT)
        kado_explain(report, &ATTRACTION, KADO_NUMBERS(x, force.gm, kado_length(before.x), a));
    else
        kado_explain(report, &PULL, KADO_NUMBERS(force.k, x, force.damping, v, a));

    const kado_formula *formula = &STEPS[s->method];
    if (s->method == EULER) {
        kado_explain(report, formula, KADO_NUMBERS(x, v, rate, new_x, v, a, rate, new_v));
    } else if (s->method == SEMI_IMPLICIT) {
        kado_explain(report, formula, KADO_NUMBERS(v, a, rate, new_v, x, new_v, rate, new_x));
    } else if (s->method == VERLET) {
        double next_a = acceleration_of(force, (Body){s->body.x, {v + a * s->dt, 0}}).x;
        kado_explain(report, formula, KADO_NUMBERS(v, a, next_a, rate, new_v));
    } else {
        double mean_v = (new_x - x) * rate, mean_a = (new_v - v) * rate;
        kado_explain(report, formula, KADO_NUMBERS(x, mean_v, rate, new_x, v, mean_a, rate, new_v));
    }
}
