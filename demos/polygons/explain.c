/* The shadows on the axis that decided, and what was made of them. */
#include "polygons.h"

// clang-format off
static const kado_formula SHADOWS = {
    {"On the axis ({}, {}),\nA covers {.0} to {.0}, B {.0} to {.0}",
     "軸 ({}, {}) の上で、\nA の影は {.0}〜{.0}、B の影は {.0}〜{.0}"},
    "shadow_on", "double along = kado_dot(shape->vertices[i], axis);"};
static const kado_formula GAP = {
    {"{} {+} = {} < 0\nA gap on axis {.0}, so they are apart",
     "{} {+} = {} < 0\n{.0} 本目の軸にすき間があるので、離れている"},
    "try_axes", "if (overlap < 0)"};
static const kado_formula NO_GAP = {
    {"depth = {} {+} = {}\nAll {.0} axes overlap. This is the least.",
     "depth = {} {+} = {}\n{.0} 本の軸すべてで重なる。これが最小"},
    "try_axes", "least.depth = overlap;"};
static const kado_formula THIN_AIR = {
    {"No gap on x or y: depth = {.1}\nBut a slanting axis has a {.1} px gap",
     "x にも y にもすき間なし: depth = {.1}\n斜めの軸には {.1} px のすき間がある"},
    "test_bounds", "const kado_vec2 x_and_y[] = {{1, 0}, {0, 1}};"};
static const kado_formula ANY_CORNER = {
    {"{.0} > 0 or {.0} > 0: {?}", "{.0} > 0 または {.0} > 0: {?}"},
    "test_vertices", "bool hit = corners_inside(a, b) > 0 || corners_inside(b, a) > 0;"};
static const kado_formula NO_CORNER = {
    {"{.0} > 0 or {.0} > 0: {?},\nthough they overlap by {.1} px",
     "{.0} > 0 または {.0} > 0: {?}\n本当は {.1} px 重なっている"},
    "test_vertices", "bool hit = corners_inside(a, b) > 0 || corners_inside(b, a) > 0;"};
// clang-format on

Meeting meeting_of(const kado_state *s)
{
    kado_shadow a = shadow_on(s->answer.axis, &s->a), b = shadow_on(s->answer.axis, &s->b);
    return a.max - b.min <= b.max - a.min ? (Meeting){true, a.max, b.min}
                                          : (Meeting){false, b.max, a.min};
}

static void explain_axis(const kado_state *s, kado_report *report)
{
    kado_vec2 axis = s->answer.axis;
    kado_shadow a = shadow_on(axis, &s->a), b = shadow_on(axis, &s->b);
    Meeting m = meeting_of(s);
    kado_explain(report, &SHADOWS, KADO_NUMBERS(axis.x, axis.y, a.min, a.max, b.min, b.max));
    kado_explain(report, s->answer.hit ? &NO_GAP : &GAP,
                 KADO_NUMBERS(m.end, -m.start, overlap_of(a, b), s->answer.axes));
}

void polygons_explain(const kado_state *s, kado_report *report)
{
    Answer truth = polygons_test(SAT, &s->a, &s->b);
    if (s->test == VERTICES) {
        kado_explain(report, s->fooled ? &NO_CORNER : &ANY_CORNER,
                     KADO_NUMBERS(corners_inside(&s->a, &s->b), corners_inside(&s->b, &s->a),
                                  s->answer.hit, truth.depth));
        return;
    }
    explain_axis(s, report);
    if (s->fooled && s->answer.hit)
        kado_explain(report, &THIN_AIR, KADO_NUMBERS(s->answer.depth, truth.gap));
}
