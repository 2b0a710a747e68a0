/* What the explanation says about a step. Velocities and momentum are those along n. */
#include "billiards.h"

// clang-format off
#define PUSHED {"along n: va = {.1} {+.1}·{g}/{g} = {.1}\nmomentum {.1} → {.1}",                    \
                "n 方向: va = {.1} {+.1}·{g}/{g} = {.1}\n運動量の合計 {.1} → {.1}"}
static const kado_formula IMPULSES[] = {
    [EXACT] = {PUSHED, "kado_exchange_impulse",
               "velocities.a = kado_add_scaled(velocities.a, normal, change * (mass_b / total));"},
    [STEPPED] = {PUSHED, "bounce_by_impulse",
                 "va = kado_add_scaled(va, n, change * (b->mass / total));"}};
static const kado_formula SWAPPED = {
    {"m·v along n: {g}·({.1}) + {g}·({.1}) = {.1}\nswapped: {g}·({.1}) + {g}·({.1}) = {.1}",
     "n 方向の運動量: {g}·({.1}) + {g}·({.1}) = {.1}\n交換後: {g}·({.1}) + {g}·({.1}) = {.1}"},
    "swap_velocities", "a->ball.velocity = vb; b->ball.velocity = va;"};
static const kado_formula TOTALS = {
    KADO_SYMBOLS("Σ m·v = ({.1}, {.1})\nΣ ½m·v² = {.0}"),
    "billiards_momentum",
    "sum = kado_add_scaled(sum, s->balls[i].ball.velocity, s->balls[i].mass);"};
// clang-format on

void billiards_explain_collision(const kado_state *s, kado_collision c, kado_report *report)
{
    if (c.b == KADO_DISCS_WALL) {
        kado_report_reflection(report, c.bounce);
        return;
    }
    kado_vec2 n = c.bounce.normal;
    double a = kado_dot(c.before.a, n), b = kado_dot(c.before.b, n);
    double new_a = kado_dot(c.after.a, n), new_b = kado_dot(c.after.b, n);
    double before = c.mass_a * a + c.mass_b * b, after = c.mass_a * new_a + c.mass_b * new_b;
    kado_report_bounce(report, c.bounce);
    if (s->method == SWAP)
        kado_explain(report, &SWAPPED,
                     KADO_NUMBERS(c.mass_a, a, c.mass_b, b, before, c.mass_a, new_a, c.mass_b,
                                  new_b, after));
    else
        kado_explain(report, &IMPULSES[s->method],
                     KADO_NUMBERS(a, -(1 + c.bounce.restitution) * (a - b), c.mass_b,
                                  c.mass_a + c.mass_b, new_a, before, after));
}

void billiards_explain_pair(const kado_state *s, kado_disc a, kado_disc b,
                            kado_velocity_pair before, kado_contact contact, kado_report *report)
{
    kado_velocity_pair after = {a.ball.velocity, b.ball.velocity};
    kado_bounce seen = {a.ball.position,
                        contact.point,
                        contact.normal,
                        before.a,
                        after.a,
                        before.b,
                        s->method == SWAP ? 1 : s->restitution};
    kado_collision collision = {
        .mass_a = a.mass, .mass_b = b.mass, .before = before, .after = after, .bounce = seen};
    billiards_explain_collision(s, collision, report);
}

void billiards_explain_totals(const kado_state *s, kado_report *report)
{
    kado_vec2 p = billiards_momentum(s);
    kado_explain(report, &TOTALS, KADO_NUMBERS(p.x, p.y, billiards_energy(s)));
}
