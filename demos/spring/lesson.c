/* Spring: a step, and the lesson's tables. The methods are in rules.c. */
#include "spring.h"

#include <math.h>

#define FLOWN_OFF 1e15 /* px, or px/s: well before its energy overflows a plot's floats */

static void extend_trail(kado_state *s)
{
    kado_vec2 point = spring_plane_point(s->body, s->force);
    s->trail[s->trail_count++ % TRAIL_LENGTH] = point;
    s->widest = fmax(s->widest, kado_length(point));
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->force.gm = s->force.k * AMPLITUDE * AMPLITUDE * AMPLITUDE; /* the spring's own period */
    s->body = s->truth = spring_first_body(s->force);
    extend_trail(s);
}

static void refresh(kado_state *s, kado_report *report)
{
    (void)report;
    for (Method method = EULER; method < METHOD_COUNT; method++)
        for (int i = 0; i < STEP_SIZES; i++)
            s->errors[method][i] = spring_worst_error(method, s->force, STEP_RATES[i]);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Body before = s->body, after = spring_advance(s->method, before, s->force, dt);
    s->dt = dt;
    s->truth = spring_advance_truly(s->truth, s->force, dt);
    s->flown_off = !(kado_length(after.x) < FLOWN_OFF && kado_length(after.v) < FLOWN_OFF);
    if (s->flown_off)
        return;
    s->body = after;
    extend_trail(s);
    spring_explain(s, before, report);
}

static double read_energy(const kado_state *s)
{
    return spring_energy(s->body, s->force);
}

static double read_error(const kado_state *s)
{
    return spring_error(s->body, s->truth, s->force);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "spring", .number = 14,
    .title = {"Spring", "ばね"},
    .question = {"What if the force keeps changing?", "力が変わり続けるときは?"},
    .controls = {"The black ring is the true motion. The slope of the error plot is the method's order.",
                 "黒い輪が正しい動きです。誤差のグラフの傾きが、その方法の次数です。"},
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EULER] = {"euler", {"Euler", "オイラー陽解法"},
                       {"Order 1. An undamped spring's energy is multiplied by 1 + k·Δt² each step.",
                        "1 次精度。減衰のないばねでは、エネルギーが毎ステップ 1 + k·Δt² 倍になります。"}, .wrong = true},
            [SEMI_IMPLICIT] = {"semi-implicit", {"Semi-implicit", "半陰的オイラー法"},
                       .note = {"Order 1, but an undamped spring does not blow up while Δt < 2/√k.",
                                "1 次精度ですが、減衰のないばねは Δt < 2/√k なら発散しません。"}},
            [VERLET] = {"verlet", {"Verlet", "速度ベルレ法"},
                       .note = {"Order 2. Averages the acceleration at the step's two ends.",
                                "2 次精度。ステップの両端の加速度を平均します。"}},
            [RK4] = {"rk4", {"Runge-Kutta", "ルンゲ・クッタ法"},
                       .note = {"Order 4. Works out the force four times a step.",
                                "4 次精度。1 ステップに 4 回、力を計算します。"}}}},
        {"scene", {"Scene", "場面"}, .at = KADO_AT(force.kind), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [SPRING] = {"spring", .label = {"Spring", "ばね"}},
            [ORBIT] = {"orbit", .label = {"Orbit", "惑星の軌道"}}}},
        {"k", {"Stiffness k", "ばね定数 k"}, "/s²", KADO_AT(force.k),
         .min = 1, .max = 400, .initial = 40, .timing = KADO_RESTARTS, .logarithmic = true},
        {"damping", {"Spring's damping", "ばねの減衰係数"}, "/s", KADO_AT(force.damping),
         .min = 0, .max = 40, .initial = 0},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(body.x.x)},
        {"v", KADO_SYMBOLS("v"), "px/s", .at = KADO_AT(body.v.x)},
        {"energy", {"Energy", "エネルギー"}, "px²/s²", .read = read_energy},
        {"error", {"Error", "誤差"}, "px", .read = read_error},
    },
    .presets = {{{"Δt past 2/√k", "Δt を 2/√k より長く"},
                 "method=semi-implicit scene=spring k=40 damping=0 dt=0.32"},
                {{"Slow orbit", "ゆっくり公転"}, "scene=orbit k=6 dt=1/60"}},
    .plots = {"energy"},
    .compare = "method=euler,verlet", .opens_compared = true,
    .picture_step = 170,
    .size = sizeof(kado_state), .start = start, .refresh = refresh, .step = step,
    .draw = spring_draw, .focus = spring_focus,
};
// clang-format on
