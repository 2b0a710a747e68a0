/* The lines of rules.c, with their numbers. Times dt is shown as "/60". */
#include "gravity.h"

// clang-format off
static const kado_formula OLD_VELOCITY = {
    KADO_SYMBOLS("y = {} {+.1}/{g} = {}\nvy = {g} + {g}/{g} = {g}"),
    "fall_by_euler", "b->y = b->y + b->vy * dt; b->vy = b->vy + b->g * dt;"};
static const kado_formula PARABOLA = {
    KADO_SYMBOLS("y = {} {+.1}/{g} + {} = {}\nvy = {g} + {g}/{g} = {g}"),
    "fall_by_constant_acceleration",
    "b->y = b->y + b->vy * dt + b->g * (0.5 * dt * dt); b->vy = b->vy + b->g * dt;"};
static const kado_formula NEW_VELOCITY = {
    KADO_SYMBOLS("vy = {g} + {g}/{g} = {g}\ny = {} {+.1}/{g} = {}"),
    "fall_by_semi_implicit", "b->vy = b->vy + b->g * dt; b->y = b->y + b->vy * dt;"};
// clang-format on

void explain_fall(kado_report *report, Method method, Ball before, Ball after, double dt)
{
    double y = before.y, vy = before.vy, g = before.g, rate = 1 / dt;
    if (method == EULER)
        kado_explain(report, &OLD_VELOCITY,
                     KADO_NUMBERS(y, vy, rate, after.y, vy, g, rate, after.vy));
    else if (method == CONSTANT_ACCELERATION)
        kado_explain(report, &PARABOLA,
                     KADO_NUMBERS(y, vy, rate, g * dt * dt / 2, after.y, vy, g, rate, after.vy));
    else
        kado_explain(report, &NEW_VELOCITY,
                     KADO_NUMBERS(vy, g, rate, after.vy, y, after.vy, rate, after.y));
}
