/* Which line of rules.c decided the step, and its numbers. */
#include "corner_bounce.h"

#include <math.h>

// clang-format off
#define NEAR_TEST "bounce_off_nearest_point", "if (distance <= b->r && b->vx * nx + b->vy * ny < 0)"
#define SQUARE_TEST "bounce_as_square", "if (touches && distance > -b->r && b->vx * nx + b->vy * ny < 0)"
#define REFLECTION "reflect_ball", "b->vx = b->vx + push * nx; b->vy = b->vy + push * ny;"

static const kado_formula TOO_FAR = {
    {"distance = √({g}² + {g}²) = {g}\n{g} ≤ {g} is {?}",
     "distance = √({g}² + {g}²) = {g}\n{g} ≤ {g} は{?}"}, NEAR_TEST};
static const kado_formula IN_REACH = {
    {"{g} ≤ {g} and v·n = {g} < 0 is {?}", "{g} ≤ {g} かつ v·n = {g} < 0 は{?}"}, NEAR_TEST};
static const kado_formula SQUARE_REACH = {
    {"touches: {g} ≤ {g} and {g} ≤ {g} is {?}\nThe ball's own gap is {.1} px",
     "touches: {g} ≤ {g} かつ {g} ≤ {g} は{?}\nボール自身とのすき間は {.1} px"}, SQUARE_TEST};
static const kado_formula ONE_REFLECTION = {
    KADO_SYMBOLS("v·n = {.1}, push = −{}·({.1}) = {.1}\n"
                 "v' = ({.0}, {.0}) + {.1}·({}, {}) = ({.0}, {.0})"), REFLECTION};
static const kado_formula TWO_REFLECTIONS = {
    KADO_SYMBOLS("({.0}, {.0}) + {.0}·({.0}, {.0}) = ({.0}, {.0})\n"
                 "v' = ({.0}, {.0}) + {.0}·({.0}, {.0}) = ({.0}, {.0})"), REFLECTION};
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
    bool touches = kado_aabbs_overlap(kado_circle_bounds(core_circle(ball)), core_box(RECTANGLE));
    kado_explain(
        report, &SQUARE_REACH,
        KADO_NUMBERS(fabs(d.x), ball.r, fabs(d.y), ball.r, touches, kado_length(d) - ball.r));
}

void explain_reflections(kado_report *report, Ball before, Ball after, Normals used)
{
    kado_vec2 v = core_ball(before).velocity, n = used.normals[0];
    double factor = 1 + before.e, along = kado_dot(v, n), push = -factor * along;
    if (used.count == 1) {
        kado_explain(
            report, &ONE_REFLECTION,
            KADO_NUMBERS(along, factor, along, push, v.x, v.y, push, n.x, n.y, after.vx, after.vy));
        return;
    }
    kado_vec2 w = kado_add_scaled(v, n, push), m = used.normals[1];
    kado_explain(report, &TWO_REFLECTIONS,
                 KADO_NUMBERS(v.x, v.y, push, n.x, n.y, w.x, w.y, /* and then */
                              w.x, w.y, -factor * kado_dot(w, m), m.x, m.y, after.vx, after.vy));
}
