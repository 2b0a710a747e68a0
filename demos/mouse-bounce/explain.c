/* What the explanation says about the pointer. */
#include "mouse_bounce.h"

// clang-format off
static const kado_formula APART[] = {
    [REFLECT] = {{"{.1} > {g}, so it goes on", "{.1} > {g} なので、そのまま進む"},
                 "reflect_off_point", "if (distance > b->radius) return false;"},
    [REVERSE] = {{"{.1} > {g}, so it goes on", "{.1} > {g} なので、そのまま進む"},
                 "reverse_at_point", "if (distance > b->radius) return false;"}};
static const kado_formula NORMAL = {
    KADO_SYMBOLS("n = ({.1}, {.1}) / {.1}\n= ({.3}, {.3})"),
    "reflect_off_point", "kado_vec2 n = kado_direction(pointer, b->position);"};
static const kado_formula LEAVING = {
    {"v·n = {.1} ≥ 0: it is already leaving,\nso it is only pushed clear",
     "v·n = {.1} ≥ 0: すでに離れつつあるので\n押し出すだけ"},
    "reflect_off_point", "if (kado_dot(b->velocity, n) >= 0) return false;"};
static const kado_formula REVERSED = {
    {"It overlaps by {} px, and is not moved out:\nv' = −({.1}, {.1}) = ({.1}, {.1})",
     "{} px 重なったまま、位置は直さない\nv' = −({.1}, {.1}) = ({.1}, {.1})"},
    "reverse_at_point", "b->velocity = kado_scale(b->velocity, -1);"};
// clang-format on

void mouse_bounce_explain_turn(kado_state *s, kado_ball before, kado_report *report)
{
    kado_vec2 out = kado_sub(before.position, s->pointer);
    kado_vec2 n = kado_direction(s->pointer, before.position);
    kado_vec2 v = before.velocity, after = s->ball.velocity;
    s->last = (kado_bounce){s->ball.position, s->pointer, n, v, after, .restitution = 1};
    if (s->method == REFLECT) {
        s->last.center = kado_add_scaled(s->pointer, n, before.radius); /* before a wall moved it */
        kado_explain(report, &NORMAL, KADO_NUMBERS(out.x, out.y, kado_length(out), n.x, n.y));
        kado_report_reflection(report, s->last);
    } else {
        kado_report_bounce(report, s->last);
        kado_explain(report, &REVERSED,
                     KADO_NUMBERS(before.radius - kado_length(out), v.x, v.y, after.x, after.y));
    }
}

void mouse_bounce_explain_miss(const kado_state *s, kado_ball before, kado_report *report)
{
    double distance = kado_distance(s->pointer, before.position);
    kado_vec2 n = kado_direction(s->pointer, before.position);
    if (distance > before.radius)
        kado_explain(report, &APART[s->method], KADO_NUMBERS(distance, before.radius));
    else
        kado_explain(report, &LEAVING, KADO_NUMBERS(kado_dot(before.velocity, n)));
}
