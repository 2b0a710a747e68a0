/* Which line of rules.c decided the step, and its numbers. */
#include "paddle.h"

#include <math.h>

// clang-format off
static const kado_formula SQUARE_ACROSS = {
    {"{g} + {g} ≥ {g} and {g} − {g} ≤ {g}\nis {?}", "{g} + {g} ≥ {g} かつ {g} − {g} ≤ {g}\nは{?}"},
    "square_touches", "b->x + b->r >= box.left && b->x - b->r <= box.right"};
static const kado_formula SQUARE_DOWN = {
    {"{g} + {g} ≥ {g} and {g} − {g} ≤ {g}\nis {?}", "{g} + {g} ≥ {g} かつ {g} − {g} ≤ {g}\nは{?}"},
    "square_touches", "b->y + b->r >= box.top && b->y - b->r <= box.bottom"};
static const kado_formula SQUARE_SIDES[] = {
    [KADO_LEFT] = {
        {"It touches, {g} > 0 and {g} − {g} < {g},\nso the left side: vx = {g}",
         "接触かつ {g} > 0 かつ {g} − {g} < {g}\nよって左の辺: vx = {g}"},
        "bounce_by_four_sides", "if (square_touches(b, box) && b->vx > 0 && b->x - box.left < b->r)"},
    [KADO_RIGHT] = {
        {"It touches, {g} < 0 and {g} − {g} < {g},\nso the right side: vx = {g}",
         "接触かつ {g} < 0 かつ {g} − {g} < {g}\nよって右の辺: vx = {g}"},
        "bounce_by_four_sides", "if (square_touches(b, box) && b->vx < 0 && box.right - b->x < b->r)"},
    [KADO_TOP] = {
        {"It touches, {g} > 0 and {g} − {g} < {g},\nso the top: vy = {g}",
         "接触かつ {g} > 0 かつ {g} − {g} < {g}\nよって上の辺: vy = {g}"},
        "bounce_by_four_sides", "if (square_touches(b, box) && b->vy > 0 && b->y - box.top < b->r)"},
    [KADO_BOTTOM] = {
        {"It touches, {g} < 0 and {g} − {g} < {g},\nso the bottom: vy = {g}",
         "接触かつ {g} < 0 かつ {g} − {g} < {g}\nよって下の辺: vy = {g}"},
        "bounce_by_four_sides", "if (square_touches(b, box) && b->vy < 0 && box.bottom - b->y < b->r)"},
};
static const kado_formula TWO_SIDES = {
    {"Two sides at once turn it straight back:\nvx = {g}, vy = {g}",
     "2 つの辺に同時に当たり、逆戻りする\nvx = {g}、vy = {g}"}, "bounce_by_four_sides"};
static const kado_formula SIDES[] = {
    [KADO_LEFT] = {
        {"Left: {g} − {g} ≤ {g} and {g} > 0\nis {?}, so vx = {g}",
         "左の辺: {g} − {g} ≤ {g} かつ {g} > 0\nは{?}、よって vx = {g}"},
        "bounce_off_side", "side == KADO_LEFT && box.left - b->x <= b->r && b->vx > 0"},
    [KADO_RIGHT] = {
        {"Right: {g} − {g} ≤ {g} and {g} < 0\nis {?}, so vx = {g}",
         "右の辺: {g} − {g} ≤ {g} かつ {g} < 0\nは{?}、よって vx = {g}"},
        "bounce_off_side", "side == KADO_RIGHT && b->x - box.right <= b->r && b->vx < 0"},
    [KADO_TOP] = {
        {"Top: {g} − {g} ≤ {g} and {g} > 0\nis {?}, so vy = {g}",
         "上の辺: {g} − {g} ≤ {g} かつ {g} > 0\nは{?}、よって vy = {g}"},
        "bounce_off_side", "side == KADO_TOP && box.top - b->y <= b->r && b->vy > 0"},
    [KADO_BOTTOM] = {
        {"Bottom: {g} − {g} ≤ {g} and {g} < 0\nis {?}, so vy = {g}",
         "下の辺: {g} − {g} ≤ {g} かつ {g} < 0\nは{?}、よって vy = {g}"},
        "bounce_off_side", "side == KADO_BOTTOM && b->y - box.bottom <= b->r && b->vy < 0"},
};
#define CORNER_TEST "bounce_off_corner", "if (sqrt(dx * dx + dy * dy) <= b->r && approaching)"
static const kado_formula CORNER_MISSED = {
    {"Corner: √({g}² + {g}²) ≤ {g} is {?}", "角: √({g}² + {g}²) ≤ {g} は{?}"}, CORNER_TEST};
static const kado_formula CORNER_LEFT_BEHIND = {
    {"Corner: √({g}² + {g}²) ≤ {g},\nbut it is leaving",
     "角: √({g}² + {g}²) ≤ {g}\nしかし遠ざかっている"}, CORNER_TEST};
static const kado_formula CORNER_HIT = {
    {"Corner: √({g}² + {g}²) ≤ {g}, approaching,\nso vx = {g}, vy = {g}",
     "角: √({g}² + {g}²) ≤ {g} かつ接近中\nよって vx = {g}、vy = {g}"}, CORNER_TEST};
static const kado_formula IGNORED = {
    {"{g} ≤ {g} ≤ {g}: the centre is inside,\nand no region bounces it",
     "{g} ≤ {g} ≤ {g}: 中心が内側にあり、\nどの領域でもはね返らない"},
    "bounce_by_eight_regions", "if (region == KADO_INSIDE) return (Hit){0};"};
// clang-format on

void explain_four_sides(kado_report *report, Box box, Ball before, Ball after, Hit hit)
{
    double x = before.x, y = before.y, r = before.r, vx = before.vx, vy = before.vy;
    if (hit.left)
        kado_explain(report, &SQUARE_SIDES[KADO_LEFT], KADO_NUMBERS(vx, x, box.left, r, after.vx));
    if (hit.right)
        kado_explain(report, &SQUARE_SIDES[KADO_RIGHT],
                     KADO_NUMBERS(vx, box.right, x, r, after.vx));
    if (hit.top)
        kado_explain(report, &SQUARE_SIDES[KADO_TOP], KADO_NUMBERS(vy, y, box.top, r, after.vy));
    if (hit.bottom)
        kado_explain(report, &SQUARE_SIDES[KADO_BOTTOM],
                     KADO_NUMBERS(vy, box.bottom, y, r, after.vy));
    if (hit_count(hit) == 2)
        kado_explain(report, &TWO_SIDES, KADO_NUMBERS(after.vx, after.vy));
    if (hit_count(hit) > 0)
        return;
    if (x + r >= box.left && x - r <= box.right)
        kado_explain(report, &SQUARE_DOWN,
                     KADO_NUMBERS(y, r, box.top, y, r, box.bottom, square_touches(&before, box)));
    else
        kado_explain(report, &SQUARE_ACROSS, KADO_NUMBERS(x, r, box.left, x, r, box.right, false));
}

static void explain_corner(kado_report *report, kado_vec2 corner, Ball before, Ball after, Hit hit)
{
    double dx = fabs(before.x - corner.x), dy = fabs(before.y - corner.y), r = before.r;
    if (hit.corner)
        kado_explain(report, &CORNER_HIT, KADO_NUMBERS(dx, dy, r, after.vx, after.vy));
    else if (kado_point_in_circle(corner, core_circle(before)))
        kado_explain(report, &CORNER_LEFT_BEHIND, KADO_NUMBERS(dx, dy, r));
    else
        kado_explain(report, &CORNER_MISSED, KADO_NUMBERS(dx, dy, r, false));
}

void explain_regions(kado_report *report, Box box, Ball before, Ball after, Hit hit)
{
    kado_region region = region_of_center(&before, box);
    if (region == KADO_INSIDE) { /* it was tested against the nearest side */
        kado_vec2 out = kado_collide_circle_aabb(core_circle(before), core_box(box)).normal;
        region = out.x < 0   ? KADO_LEFT
                 : out.x > 0 ? KADO_RIGHT
                 : out.y < 0 ? KADO_TOP
                             : KADO_BOTTOM;
    }
    double x = before.x, y = before.y, r = before.r, vx = before.vx, vy = before.vy;
    if (region == KADO_LEFT)
        kado_explain(report, &SIDES[region], KADO_NUMBERS(box.left, x, r, vx, hit.left, after.vx));
    else if (region == KADO_RIGHT)
        kado_explain(report, &SIDES[region],
                     KADO_NUMBERS(x, box.right, r, vx, hit.right, after.vx));
    else if (region == KADO_TOP)
        kado_explain(report, &SIDES[region], KADO_NUMBERS(box.top, y, r, vy, hit.top, after.vy));
    else if (region == KADO_BOTTOM)
        kado_explain(report, &SIDES[region],
                     KADO_NUMBERS(y, box.bottom, r, vy, hit.bottom, after.vy));
    else
        explain_corner(report, kado_aabb_corner(core_box(box), region), before, after, hit);
}

void explain_ignored_center(kado_report *report, Box box, Ball ball)
{
    kado_explain(report, &IGNORED, KADO_NUMBERS(box.top, ball.y, box.bottom));
}
