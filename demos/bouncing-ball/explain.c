/* Which line of rules.c decided the step, and its numbers. */
#include "bouncing_ball.h"

// clang-format off
static const kado_formula MOVE = {
    KADO_SYMBOLS("x = {g} {+.1}/{g} = {g}\ny = {g} {+.1}/{g} = {g}"),
    "move_straight", "b->x = b->x + b->vx * dt; b->y = b->y + b->vy * dt;"};

/* An `if` that reverses the component v: its condition in C, and then with gaps for the numbers. */
#define TEST(function, v, condition, en, ja)                                                       \
    {{en " is {?},\nso " v " = {g}", ja " は{?}\nよって " v " = {g}"},                             \
     function, "if (" condition ") b->" v " = -b->" v ";"}

/* Each method's test of one wall. `plus` is the + or - before the radius, and `past` is < or >. */
#define TESTS(place, v, plus, past, wall, plus_shown, wall_shown) {                                \
    [EDGE] = TEST("bounce_at_edge", v, "b->" place plus "b->r" past wall " && b->" v past "0",     \
                  "{g}" plus_shown "{g}" past wall_shown " and {g}" past "0",                      \
                  "{g}" plus_shown "{g}" past wall_shown " かつ {g}" past "0"),                    \
    [CENTER] = TEST("bounce_at_center", v, "b->" place past wall " && b->" v past "0",             \
                    "{g}" past wall_shown " and {g}" past "0",                                     \
                    "{g}" past wall_shown " かつ {g}" past "0"),                                   \
    [ALWAYS_FLIP] = TEST("always_flip", v, "b->" place plus "b->r" past wall,                      \
                         "{g}" plus_shown "{g}" past wall_shown,                                   \
                         "{g}" plus_shown "{g}" past wall_shown)}

static const kado_formula WALL_TESTS[][ALWAYS_FLIP + 1] = {
    [KADO_LEFT]   = TESTS("x", "vx", " - ", " < ", "0",      " − ", "0"),
    [KADO_RIGHT]  = TESTS("x", "vx", " + ", " > ", "WIDTH",  " + ", "400"),
    [KADO_TOP]    = TESTS("y", "vy", " - ", " < ", "0",      " − ", "0"),
    [KADO_BOTTOM] = TESTS("y", "vy", " + ", " > ", "HEIGHT", " + ", "400")};

#define TIMES_E(v) "\n" v " = −{g}·({g}) = {g}"
#define LOSS(function, v)                                                                          \
    {{"It comes back at e times its speed:" TIMES_E(v),                                            \
      "はね返ると速さは e 倍になる" TIMES_E(v)}, function}
static const kado_formula LOSSES[] = {LOSS("bounce_softly", "vx"), LOSS("bounce_softly", "vy")};
static const kado_formula LOSSES_OF_ALWAYS_FLIP[] = {LOSS("always_flip_softly", "vx"),
                                                     LOSS("always_flip_softly", "vy")};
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
    const kado_formula *test = &WALL_TESTS[wall][method];
    bool along_x = wall == KADO_LEFT || wall == KADO_RIGHT;
    double place = along_x ? before.x : before.y;
    double in = along_x ? before.vx : before.vy, out = along_x ? after.vx : after.vy;
    if (method == EDGE)
        kado_explain(report, test, KADO_NUMBERS(place, before.r, in, turned(in, out), out));
    else if (method == CENTER)
        kado_explain(report, test, KADO_NUMBERS(place, in, turned(in, out), out));
    else
        kado_explain(report, test, KADO_NUMBERS(place, before.r, turned(in, out), out));
}

/* Shows the tests that turned the ball. If none did, it shows the test of the nearest wall. */
void explain_wall_tests(kado_report *report, Method method, Ball before, Ball after)
{
    kado_region side = before.x < WIDTH / 2 ? KADO_LEFT : KADO_RIGHT;
    kado_region end = before.y < HEIGHT / 2 ? KADO_TOP : KADO_BOTTOM;
    bool at_side = turned(before.vx, after.vx), at_end = turned(before.vy, after.vy);
    if (!at_side && !at_end) {
        at_side = fmin(before.x, WIDTH - before.x) <= fmin(before.y, HEIGHT - before.y);
        at_end = !at_side;
    }
    if (at_side)
        explain_test(report, method, side, before, after);
    if (at_end)
        explain_test(report, method, end, before, after);
}

void explain_speed_loss(kado_report *report, Method method, Ball before, Ball after)
{
    const kado_formula *losses = method == ALWAYS_FLIP ? LOSSES_OF_ALWAYS_FLIP : LOSSES;
    if (turned(before.vx, after.vx))
        kado_explain(report, &losses[0], KADO_NUMBERS(before.e, before.vx, after.vx));
    if (turned(before.vy, after.vy))
        kado_explain(report, &losses[1], KADO_NUMBERS(before.e, before.vy, after.vy));
}
