/* Which line of rules.c decided the step, and its numbers. */
#include "bouncing_ball.h"

// clang-format off
static const kado_formula MOVE = {
    KADO_SYMBOLS("x = {g} {+.1}/{g} = {g}\ny = {g} {+.1}/{g} = {g}"),
    "move_straight", "b->x = b->x + b->vx * dt; b->y = b->y + b->vy * dt;"};
static const kado_formula EDGE_TESTS[] = {
    [KADO_LEFT] = {
        {"{g} − {g} < 0 and {g} < 0 is {?},\nso vx = {g}",
         "{g} − {g} < 0 かつ {g} < 0 は{?}\nよって vx = {g}"},
        "bounce_at_edge", "if (b->x - b->r < 0 && b->vx < 0) b->vx = -b->vx;"},
    [KADO_RIGHT] = {
        {"400 − {g} − {g} < 0 and {g} > 0 is {?},\nso vx = {g}",
         "400 − {g} − {g} < 0 かつ {g} > 0 は{?}\nよって vx = {g}"},
        "bounce_at_edge", "if (WIDTH - b->x - b->r < 0 && b->vx > 0) b->vx = -b->vx;"},
    [KADO_TOP] = {
        {"{g} − {g} < 0 and {g} < 0 is {?},\nso vy = {g}",
         "{g} − {g} < 0 かつ {g} < 0 は{?}\nよって vy = {g}"},
        "bounce_at_edge", "if (b->y - b->r < 0 && b->vy < 0) b->vy = -b->vy;"},
    [KADO_BOTTOM] = {
        {"400 − {g} − {g} < 0 and {g} > 0 is {?},\nso vy = {g}",
         "400 − {g} − {g} < 0 かつ {g} > 0 は{?}\nよって vy = {g}"},
        "bounce_at_edge", "if (HEIGHT - b->y - b->r < 0 && b->vy > 0) b->vy = -b->vy;"},
};
static const kado_formula CENTER_TESTS[] = {
    [KADO_LEFT] = {
        {"{g} < 0 and {g} < 0 is {?},\nso vx = {g}",
         "{g} < 0 かつ {g} < 0 は{?}\nよって vx = {g}"},
        "bounce_at_center", "if (b->x < 0 && b->vx < 0) b->vx = -b->vx;"},
    [KADO_RIGHT] = {
        {"400 − {g} < 0 and {g} > 0 is {?},\nso vx = {g}",
         "400 − {g} < 0 かつ {g} > 0 は{?}\nよって vx = {g}"},
        "bounce_at_center", "if (WIDTH - b->x < 0 && b->vx > 0) b->vx = -b->vx;"},
    [KADO_TOP] = {
        {"{g} < 0 and {g} < 0 is {?},\nso vy = {g}",
         "{g} < 0 かつ {g} < 0 は{?}\nよって vy = {g}"},
        "bounce_at_center", "if (b->y < 0 && b->vy < 0) b->vy = -b->vy;"},
    [KADO_BOTTOM] = {
        {"400 − {g} < 0 and {g} > 0 is {?},\nso vy = {g}",
         "400 − {g} < 0 かつ {g} > 0 は{?}\nよって vy = {g}"},
        "bounce_at_center", "if (HEIGHT - b->y < 0 && b->vy > 0) b->vy = -b->vy;"},
};
static const kado_formula OVERLAP_TESTS[] = {
    [KADO_LEFT] = {
        {"{g} − {g} < 0 is {?},\nso vx = {g}",
         "{g} − {g} < 0 は{?}\nよって vx = {g}"},
        "always_flip", "if (b->x - b->r < 0) b->vx = -b->vx;"},
    [KADO_RIGHT] = {
        {"400 − {g} − {g} < 0 is {?},\nso vx = {g}",
         "400 − {g} − {g} < 0 は{?}\nよって vx = {g}"},
        "always_flip", "if (WIDTH - b->x - b->r < 0) b->vx = -b->vx;"},
    [KADO_TOP] = {
        {"{g} − {g} < 0 is {?},\nso vy = {g}",
         "{g} − {g} < 0 は{?}\nよって vy = {g}"},
        "always_flip", "if (b->y - b->r < 0) b->vy = -b->vy;"},
    [KADO_BOTTOM] = {
        {"400 − {g} − {g} < 0 is {?},\nso vy = {g}",
         "400 − {g} − {g} < 0 は{?}\nよって vy = {g}"},
        "always_flip", "if (HEIGHT - b->y - b->r < 0) b->vy = -b->vy;"},
};
static const kado_formula LOSS_ALONG_X = {
    {"It keeps the share e of its speed:\nvx = {}·({g}) = {g}",
     "速さは反発係数 e 倍になる\nvx = {}·({g}) = {g}"}, "lose_speed"};
static const kado_formula LOSS_ALONG_Y = {
    {"It keeps the share e of its speed:\nvy = {}·({g}) = {g}",
     "速さは反発係数 e 倍になる\nvy = {}·({g}) = {g}"}, "lose_speed"};
// clang-format on

void explain_straight_move(kado_report *report, Ball before, Ball after, double dt)
{
    kado_explain(
        report, &MOVE,
        KADO_NUMBERS(before.x, before.vx, 1 / dt, after.x, before.y, before.vy, 1 / dt, after.y));
}

static void explain_test(kado_report *report, Method method, kado_region wall, Ball before,
                         Ball after)
{
    bool along_x = wall == KADO_LEFT || wall == KADO_RIGHT;
    double place = along_x ? before.x : before.y;
    double in = along_x ? before.vx : before.vy, out = along_x ? after.vx : after.vy;
    bool turned = flipped(in, out);
    if (method == EDGE)
        kado_explain(report, &EDGE_TESTS[wall], KADO_NUMBERS(place, before.r, in, turned, out));
    else if (method == CENTER)
        kado_explain(report, &CENTER_TESTS[wall], KADO_NUMBERS(place, in, turned, out));
    else
        kado_explain(report, &OVERLAP_TESTS[wall], KADO_NUMBERS(place, before.r, turned, out));
}

/* The tests that turned the ball or, if none did, that of the nearest wall. */
void explain_wall_tests(kado_report *report, Method method, Ball before, Ball after)
{
    kado_region side = before.x < WIDTH / 2 ? KADO_LEFT : KADO_RIGHT;
    kado_region end = before.y < HEIGHT / 2 ? KADO_TOP : KADO_BOTTOM;
    bool at_side = flipped(before.vx, after.vx), at_end = flipped(before.vy, after.vy);
    if (at_side || at_end) {
        kado_report_event(report, KADO_EVENT_BOUNCE);
    } else {
        at_side = fmin(before.x, WIDTH - before.x) <= fmin(before.y, HEIGHT - before.y);
        at_end = !at_side;
    }
    if (at_side)
        explain_test(report, method, side, before, after);
    if (at_end)
        explain_test(report, method, end, before, after);
}

void explain_speed_loss(kado_report *report, Ball before, Ball after)
{
    if (after.vx != before.vx)
        kado_explain(report, &LOSS_ALONG_X, KADO_NUMBERS(before.e, before.vx, after.vx));
    if (after.vy != before.vy)
        kado_explain(report, &LOSS_ALONG_Y, KADO_NUMBERS(before.e, before.vy, after.vy));
}
