/* Which line of rules.c decided the step, and its numbers. */
#include "corner_bounce.h"

#include <math.h>

// clang-format off
#define NEAR_TEST "bounce_off_nearest_point", "if (distance <= b->r && b->vx * nx + b->vy * ny < 0)"
#define REFLECTION "reflect_ball", "b->vx = b->vx + push * nx; b->vy = b->vy + push * ny;"

static const kado_formula TOO_FAR = {
    {"distance = √({g}² + {g}²) = {g}\n{g} ≤ {g} is {?}",
     "distance = √({g}² + {g}²) = {g}\n{g} ≤ {g} は{?}"}, NEAR_TEST};
static const kado_formula IN_REACH = {
    {"{g} ≤ {g} and v·n = {g} < 0 is {?}", "{g} ≤ {g} かつ v·n = {g} < 0 は{?}"}, NEAR_TEST};
static const kado_formula SQUARE_REACH = {
    {"{g} ≤ {g} and {g} ≤ {g} is {?}\nThe round ball's gap is {.1} px",
     "{g} ≤ {g} かつ {g} ≤ {g} は{?}\n丸いボールとのすき間は {.1} px"},
    "square_touches_box", "return across && down;"};
static const kado_formula REFLECTED = {
    KADO_SYMBOLS("n = ({}, {}), push = −(1 + e)(v·n) = {.1}\n"
                 "v' = ({.1}, {.1}) + push·n = ({.1}, {.1})"), REFLECTION};
static const kado_formula REFLECTED_AGAIN = {
    {"A second side: n = ({}, {}), push = {.1}\nv' = ({.1}, {.1}) + push·n = ({.1}, {.1})",
     "2 つ目の辺: n = ({}, {})、push = {.1}\nv' = ({.1}, {.1}) + push·n = ({.1}, {.1})"}, REFLECTION};
// clang-format on

/* From the rectangle's nearest point to the ball's centre. */
static kado_vec2 offset_of(Ball ball)
{
    kado_vec2 center = {ball.x, ball.y};
    return kado_sub(center, kado_nearest_point(center, core_box(RECTANGLE)));
}

void explain_distance(kado_report *report, Ball ball)
{
    kado_vec2 d = offset_of(ball);
    double distance = kado_length(d), along = kado_dot(core_ball(ball).velocity, kado_normalize(d));
    if (distance > ball.r)
        kado_explain(report, &TOO_FAR,
                     KADO_NUMBERS(fabs(d.x), fabs(d.y), distance, distance, ball.r, false));
    else
        kado_explain(report, &IN_REACH, KADO_NUMBERS(distance, ball.r, along, along < 0));
}

void explain_square(kado_report *report, Ball ball)
{
    kado_vec2 d = offset_of(ball);
    bool touches = square_touches_box(&ball, RECTANGLE);
    kado_explain(
        report, &SQUARE_REACH,
        KADO_NUMBERS(fabs(d.x), ball.r, fabs(d.y), ball.r, touches, kado_length(d) - ball.r));
}

void explain_reflections(kado_report *report, Ball before, Normals used)
{
    Ball ball = before;
    for (int i = 0; i < used.count; i++) {
        kado_vec2 v = core_ball(ball).velocity, n = used.normals[i];
        double push = -(1 + ball.e) * kado_dot(v, n);
        reflect_ball(&ball, n.x, n.y);
        kado_explain(report, i == 0 ? &REFLECTED : &REFLECTED_AGAIN,
                     KADO_NUMBERS(n.x, n.y, push, v.x, v.y, ball.vx, ball.vy));
    }
}
