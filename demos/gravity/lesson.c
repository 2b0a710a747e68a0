/* Gravity: a step, the picture, and the lesson's tables. The methods are in rules.c. */
#include "gravity.h"

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    Ball truth;          /* where a perfectly elastic ball really would be */
    Ball left_at;        /* the ball after the last step */
    double first_energy; /* taken again whenever the position, velocity, g or r is set by hand */
};

/* Called at the start, and when a parameter changes: the ball may have been moved by hand. */
static void refresh(kado_state *s, kado_report *report)
{
    (void)report;
    Ball b = s->scene.ball, last = s->left_at;
    bool moved = b.x != last.x || b.y != last.y || b.vx != last.vx || b.vy != last.vy;
    if (moved || b.g != last.g || b.r != last.r) {
        s->truth = s->left_at = b;
        s->truth.e = 1;
        s->first_energy = scene_energy(s);
    }
}

static void fall_then_bounce(kado_state *s, double dt, kado_report *report)
{
    Ball *b = &s->scene.ball, before = *b;
    if (s->method == EULER)
        fall_by_euler(b, dt);
    else if (s->method == CONSTANT_ACCELERATION)
        fall_by_constant_acceleration(b, dt);
    else
        fall_by_semi_implicit(b, dt);
    explain_fall(report, s->method, before, *b, dt);

    WallHits hits = bounce_off_walls(b, s->method);
    s->scene.bounces += hits.count;
    explain_walls_by_components(report, hits);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    if (s->method == EXACT) {
        Ball before = s->scene.ball;
        kado_flight flight = room_fly(&s->scene.ball, dt);
        s->scene.bounces += flight.bounces;
        explain_flight_by_components(report, before, flight, dt);
    } else {
        fall_then_bounce(s, dt, report);
    }
    room_fly(&s->truth, dt);
    s->left_at = s->scene.ball;
}

static void draw_peak(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text true_peak = {"true peak", "本来の最高点"};
    static const kado_text if_no_loss = {"peak if e = 1", "e = 1 のときの最高点"};
    double peak = s->truth.g > 0 ? peak_of(s->truth) : 0;
    if (peak <= 0)
        return;
    kado_draw_line(canvas, (kado_vec2){0, peak}, (kado_vec2){WIDTH, peak}, kado_dashes(KADO_GRAY));
    kado_draw_label(canvas, (kado_vec2){0, peak + 16}, KADO_GRAY,
                    s->scene.ball.e < 1 ? if_no_loss : true_peak, KADO_NO_NUMBERS);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    Ball ball = s->scene.ball;
    draw_ball(ball, canvas);
    if (s->method == SEMI_IMPLICIT || (s->method != EXACT && ball.e < 1))
        draw_push_warning(ball, canvas);
    if (s->first_energy > 0)
        kado_draw_label(canvas, (kado_vec2){0, 40}, KADO_ACCENT,
                        (kado_text){"energy {.1} %", "エネルギー {.1} %"},
                        KADO_NUMBERS(100 * scene_energy(s) / s->first_energy));
    draw_peak(s, canvas);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "gravity", .number = 2,
    .title = {"Gravity", "重力"},
    .question = {"Why does it bounce higher every time?", "なぜ、はずむたびに高くなる?"},
    .controls = SCENE_CONTROLS,
    .field = {WIDTH, HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EULER] = {"euler", {"Euler", "オイラー陽解法"},
                       {"Moves with the old velocity, so under gravity it gains energy.",
                        "更新前の速度で動かすので、重力があるとエネルギーが増えます。"},
                       .wrong = true},
            [CONSTANT_ACCELERATION] = {"constant-acceleration",
                       {"Constant acceleration", "等加速度運動の式"},
                       .note = {"Adds ½g·Δt². It is exact in the air, but finds the floor late.",
                                "½g·Δt² を加えます。空中では正確ですが、床に気づくのは遅れます。"}},
            [SEMI_IMPLICIT] = {"semi-implicit", {"Semi-implicit", "半陰的オイラー法"},
                       .note = {"Updates the velocity first, as most engines do.",
                                "先に速度を更新します。多くの物理エンジンのやり方です。"}},
            [EXACT] = EXACT_CHOICE}},
        {GRAVITY, .initial = 1800},
        {RESTITUTION, .initial = 1},
        {RADIUS, .initial = 10},
        {START_X, .initial = 100},
        {START_Y, .initial = 100},
        {START_VX, .min = -10000, .max = 10000, .initial = 180},
        {START_VY, .min = -10000, .max = 10000, .initial = 120},
    },
    .probes = {SCENE_PROBES},
    .plots = {"energy"},
    .compare = "method=euler,constant-acceleration", .opens_compared = true,
    .opens_explained = true,
    .picture_step = 300,
    .size = sizeof(kado_state), .refresh = refresh, .step = step, .draw = draw,
};
// clang-format on
