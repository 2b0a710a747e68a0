/* The line of rules.c behind each scene, with its numbers. */
#include "vectors.h"

// clang-format off
static const kado_formula DOT_PRODUCT = {
    KADO_SYMBOLS("dot = ({g})·({g}) + ({g})·({g})\n= {g}"), "dot_of", "return a.x * b.x + a.y * b.y;"};
static const kado_formula ADDITION = {
    KADO_SYMBOLS("({g} {+.0}, {g} {+.0})\n= ({g}, {g})"),
    "sum_of", "return (kado_vec2){a.x + b.x, a.y + b.y};"};
static const kado_formula UNIT = {
    KADO_SYMBOLS("({g}, {g})/{g} = ({.3}, {.3})"),
    "unit_of", "return (kado_vec2){a.x / length, a.y / length};"};
static const kado_formula PYTHAGORAS = {
    KADO_SYMBOLS("√(({g})² + ({g})²) = {g}"), "length_of", "return sqrt(a.x * a.x + a.y * a.y);"};
static const kado_formula REFLECTION = {
    KADO_SYMBOLS("({g}, {g}) − 2·({g})·({}, {})\n= ({g}, {g})"),
    "reflection_of", "return (kado_vec2){a.x - 2 * shadow * n.x, a.y - 2 * shadow * n.y};"};
static const kado_formula WALKS[] = {
    [NORMALIZED] = {KADO_SYMBOLS("way = ({}, {})\nspeed = 120·|way| = {g}"),
                    "walk_normalized", "kado_vec2 way = unit_of(keys);"},
    [RAW] = {KADO_SYMBOLS("way = ({}, {})\nspeed = 120·|way| = {g}"),
             "walk_raw", "kado_vec2 way = keys;"},
};
// clang-format on

void vectors_explain(const kado_state *s, kado_report *report)
{
    kado_vec2 a = s->a, b = s->b, n = unit_of(b), unit = unit_of(a);
    kado_vec2 sum = sum_of(a, b), mirrored = reflection_of(a, n), v = s->walker.velocity;
    switch (s->scene) {
    case DOT:
        kado_explain(report, &DOT_PRODUCT, KADO_NUMBERS(a.x, b.x, a.y, b.y, dot_of(a, b)));
        break;
    case SUM:
        kado_explain(report, &ADDITION, KADO_NUMBERS(a.x, b.x, a.y, b.y, sum.x, sum.y));
        break;
    case LENGTH:
        if (length_of(a) > 0)
            kado_explain(report, &UNIT, KADO_NUMBERS(a.x, a.y, length_of(a), unit.x, unit.y));
        kado_explain(report, &PYTHAGORAS, KADO_NUMBERS(a.x, a.y, length_of(a)));
        break;
    case REFLECT:
        kado_explain(report, &REFLECTION,
                     KADO_NUMBERS(a.x, a.y, dot_of(a, n), n.x, n.y, mirrored.x, mirrored.y));
        break;
    case WALK:
        kado_explain(report, &WALKS[s->method],
                     KADO_NUMBERS(v.x / WALK_SPEED, v.y / WALK_SPEED, length_of(v)));
        break;
    }
}
