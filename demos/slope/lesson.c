/* Slope: a step, and the lesson's tables. The methods are in rules.c. */
#include "slope.h"

#include <kado/rotation.h>
#include <math.h>

#define STEEPEST 60.0 /* degrees */

static void set_angle(kado_state *s, double degrees)
{
    s->angle = degrees;
    kado_vec2 turn = kado_rotation(degrees); /* sin() and cos() differ between systems */
    s->slope.sin = turn.y;
    s->slope.cos = turn.x;
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    set_angle(s, s->angle);
    s->was_held = s->method == COULOMB ? coulomb_acceleration(s->block, s->slope) == 0
                                       : s->slope.g * s->slope.sin == 0;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input;
    Block before = s->block;
    if (before.s < SLOPE_LENGTH)
        set_angle(s, fmin(s->angle + s->tilt_rate * dt, STEEPEST));
    s->block = s->method == COULOMB ? slide_by_coulomb(before, s->slope, dt)
                                    : slide_by_damping(before, s->slope, dt);
    s->still_for = s->block.s == before.s ? s->still_for + dt : 0;
    if (before.s == 0)
        s->slip_angle = s->angle;
    s->drag = s->method == DAMPING ? s->block.v * (0.02 / 0.98) / dt : 0;
    if ((before.v == 0) != (s->block.v == 0)) /* marks the start and the stop on the timeline */
        kado_report_event(report, KADO_EVENT_BOUNCE);
    slope_explain(s, before, dt, report);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "slope", .number = 15,
    .title = {"Slope", "斜面"},
    .question = {"When does it start to slide?", "いつ、すべり始める?"},
    .controls = {"Change the angle or the friction. The bold arrows are the forces on the block.",
                 "角度や摩擦係数を変えてみましょう。太い矢印は、箱にはたらく力です。"},
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [COULOMB] = {"coulomb", {"Coulomb friction", "クーロン摩擦"},
                         .note = {"A block at rest stays at rest while tan θ ≤ μ. A sliding one can come to a full stop.",
                                  "止まっている箱は tan θ ≤ μ なら動きません。すべる箱も完全に止まれます。"}},
            [DAMPING] = {"damping", {"v *= 0.98", "v *= 0.98 で減速"},
                         {"The block creeps down any slope, at a speed that depends on Δt.",
                          "どんな斜面でもずり落ち、その速さは Δt で変わります。"}, .wrong = true}}},
        {"angle", {"Angle θ", "傾斜角 θ"}, "°", KADO_AT(angle),
         .min = 0, .max = STEEPEST, .initial = 30, .timing = KADO_RESTARTS,
         .also_sets = "tilt_rate=0"},
        {"friction", {"Friction μ", "摩擦係数 μ"}, .at = KADO_AT(slope.mu),
         .min = 0, .max = 2, .initial = 0.3, .featured = true},
        {"tilt_rate", {"Tilts by", "傾ける速さ"}, "°/s", KADO_AT(tilt_rate), .min = 0, .max = 10},
        {"gravity", {"Gravity g", "重力加速度 g"}, "px/s²", KADO_AT(slope.g),
         .min = 0, .max = 20000, .initial = 1800, .logarithmic = true},
    },
    .probes = {
        {"s", {"Distance s", "移動距離 s"}, "px", .at = KADO_AT(block.s)},
        {"speed", {"Speed", "速さ"}, "px/s", .at = KADO_AT(block.v)},
        {"angle", {"Angle θ", "傾斜角 θ"}, "°", .at = KADO_AT(angle)},
        {"still_for", {"Still for", "静止時間"}, "s", .at = KADO_AT(still_for)},
    },
    .presets = {{{"Gentle slope", "ゆるい斜面"}, "angle=5 tilt_rate=0 friction=0.3"},
                {{"Steep slope", "急な斜面"}, "angle=30 tilt_rate=0 friction=0.3"},
                {{"Tilt it slowly", "少しずつ傾ける"}, "angle=0 tilt_rate=4"}},
    .plots = {"speed"},
    .compare = "method=damping,coulomb",
    .opens_with = "angle=0 tilt_rate=4", .opens_compared = true, .opens_explained = true,
    .picture_step = 40,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = slope_draw,
    .focus = slope_focus,
};
// clang-format on
