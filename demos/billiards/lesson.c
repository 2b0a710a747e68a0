/* The tables. */
#include "billiards.h"

static double momentum_x(const kado_state *s)
{
    return billiards_momentum(s).x;
}

static double momentum_y(const kado_state *s)
{
    return billiards_momentum(s).y;
}

static kado_circle focus(const kado_state *s)
{
    return kado_ball_circle(s->balls[0].ball);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "billiards", .number = 11,
    .title = {"Billiards", "ビリヤード"},
    .question = {"What happens when both things move?", "両方が動くときはどうなる?"},
    .controls = {"Drag to aim, and let go to shoot. On a keyboard, hold Space and use the arrows.",
                 "ドラッグでねらい、離すと打ちます。キーボードではスペースを押しながら矢印キーです。"},
    .field = {WIDTH, HEIGHT}, .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EXACT] = {"exact", {"Exact", "衝突時刻を求める方法"},
                       .note = {"Equal and opposite impulses, along the line of centres.",
                                "中心を結ぶ線に沿って、同じ大きさで逆向きの力積を与えます。"}},
            [SWAP] = {"swap", {"Swap velocities", "速度を交換"},
                      {"Right only for equal masses that meet head-on, with e = 1.",
                       "正しいのは、等しい質量の 2 球が e = 1 で正面衝突するときだけです。"},
                      .wrong = true},
            [STEPPED] = {"stepped", {"Stepped", "ステップごと"},
                         .note = {"The same impulses, given after a step to balls that overlap.",
                                  "1 ステップ動かしてから、重なった球に同じ力積を与えます。"}}}},
        {"scene", {"Scene", "場面"}, .at = KADO_AT(layout), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [PAIR] = {"pair", {"Pair", "2 球"},
                      .note = {"A ball of mass 1 hits a ball at rest, whose mass is the mass ratio.",
                               "質量 1 の球が、止まっている球 (質量は質量比の値) に当たります。"}},
            [CRADLE] = {"cradle", {"Newton's cradle", "ニュートンのゆりかご"},
                        .note = {"Six equal balls in a line. The mass ratio and offset are not used.",
                                 "同じ質量の 6 球が一列に並びます。質量比とずれは使いません。"}},
            [BREAK] = {"break", {"Break", "ブレイク"},
                       .note = {"Sixteen equal balls. The mass ratio is not used.",
                                "16 球とも同じ質量です。質量比は使いません。"}},
            [PI] = {"pi", {"Pi", "円周率"},
                    .note = {"With e = 1 and a mass ratio of 100 or 10000, the count shows π's digits.",
                             "e = 1 で質量比が 100 や 10000 なら、衝突回数に円周率の数字が現れます。"}}}},
        {"mass_ratio", {"Mass ratio", "質量比"}, .at = KADO_AT(mass_ratio),
         .min = 1, .max = 1e10, .initial = 3, .timing = KADO_RESTARTS, .logarithmic = true},
        {"offset", {"Off centre by", "中心からのずれ"}, "px", KADO_AT(offset),
         .min = -60, .max = 60, .initial = 0, .timing = KADO_RESTARTS},
        {"restitution", {"Restitution e", "反発係数 e"}, .at = KADO_AT(restitution),
         .min = 0, .max = 1, .initial = 1},
    },
    .probes = {
        {"energy", {"Energy", "エネルギー"}, "px²/s²", .read = billiards_energy, .percent = true},
        {"px", {"Momentum x", "運動量 x"}, "px/s", .read = momentum_x},
        {"py", {"Momentum y", "運動量 y"}, "px/s", .read = momentum_y},
        {"collisions", {"Collisions", "衝突回数"}, .at = KADO_AT(collisions)},
        {"x", {"First ball x", "手球の x"}, "px", .at = KADO_AT(balls[0].ball.position.x)},
        {"y", {"First ball y", "手球の y"}, "px", .at = KADO_AT(balls[0].ball.position.y)},
    },
    .presets = {{{"Glancing", "斜めの衝突"}, "scene=pair mass_ratio=1 offset=22"},
                {KADO_SYMBOLS("π: 100"), "scene=pi mass_ratio=100"},
                {KADO_SYMBOLS("π: 10000"), "scene=pi mass_ratio=10000"}},
    .plots = {"energy", "px"},
    .compare = "method=exact,swap", .opens_compared = true,
    .picture_step = 110,
    .size = sizeof(kado_state), .start = billiards_start, .step = billiards_step,
    .draw = billiards_draw, .focus = focus,
};
// clang-format on
