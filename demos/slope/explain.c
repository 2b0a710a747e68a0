/* Which line of rules.c decided the step, and its numbers. Times dt is shown as "/60". */
#include "slope.h"

// clang-format off
static const kado_formula HELD = {
    {"{.0}·{.3} ≤ {.0}·{}·{.3} is {?},\nso it stays: speed = {g}",
     "{.0}·{.3} ≤ {.0}·{}·{.3} は{?}\nよって静止したまま: speed = {g}"},
    "coulomb_acceleration", "if (b.v == 0 && pull <= grip) return 0;"};
static const kado_formula SLIPS = {
    {"{.0}·{.3} ≤ {.0}·{}·{.3} is {?},\nso it starts to slide",
     "{.0}·{.3} ≤ {.0}·{}·{.3} は{?}\nよってすべり始める"},
    "coulomb_acceleration", "if (b.v == 0 && pull <= grip) return 0;"};
#define SLIDING "coulomb_acceleration", "return surface.g * (surface.sin - surface.mu * surface.cos);"
static const kado_formula SLIDES = {
    KADO_SYMBOLS("a = {.0}·({.3} − {}·{.3}) = {g}\nspeed = {.1} + a/{g} = {.1}"), SLIDING};
static const kado_formula REACHES_FOOT = {
    {"Past the foot, a = {.0}·(0 − {}·1) = {g}\nspeed = {.1}",
     "水平面に入ると a = {.0}·(0 − {}·1) = {g}\nspeed = {.1}"}, SLIDING};
static const kado_formula STOPS = {
    {"{.1} {+.1}/{g} < 0, so it stops\nat s = {.1} + {.1}²/(2·{g}) = {.1}",
     "{.1} {+.1}/{g} < 0 なので止まる\ns = {.1} + {.1}²/(2·{g}) = {.1}"},
    "slide", "if (b.v + a * dt < 0)"};
static const kado_formula DAMPED = {
    KADO_SYMBOLS("speed = ({} + {g}/{g})·0.98\n= {}"),
    "slide_by_damping", "b.v = (b.v + pull * dt) * 0.98;"};
// clang-format on

void slope_explain(const kado_state *s, Block before, double dt, kado_report *report)
{
    Block after = s->block;
    Surface under = surface_under(before, s->slope);
    double g = under.g, mu = under.mu, a = coulomb_acceleration(before, under), rate = 1 / dt;
    if (s->method == DAMPING)
        kado_explain(report, &DAMPED, KADO_NUMBERS(before.v, g * under.sin, rate, after.v));
    else if (before.v == 0)
        kado_explain(report, a == 0 ? &HELD : &SLIPS,
                     KADO_NUMBERS(g, under.sin, g, mu, under.cos, a == 0, after.v));
    else if (before.s < SLOPE_LENGTH && after.s >= SLOPE_LENGTH)
        kado_explain(report, &REACHES_FOOT, KADO_NUMBERS(g, mu, -g * mu, after.v));
    else if (after.v == 0)
        kado_explain(report, &STOPS,
                     KADO_NUMBERS(before.v, a, rate, before.s, before.v, -a, after.s));
    else
        kado_explain(report, &SLIDES,
                     KADO_NUMBERS(g, under.sin, mu, under.cos, a, before.v, rate, after.v));
}
