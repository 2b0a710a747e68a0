/* The tables. */
#include "platformer.h"

static kado_circle focus(const kado_state *s)
{
    return (kado_circle){in_view(s, kado_aabb_center(hero_box(s->actors.hero.at))),
                         HERO_HEIGHT / 2 + 4};
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "platformer", .number = 16,
    .title = {"Platformer", "ジャンプアクション"},
    .question = {"Why does it catch on a flat floor?", "なぜ平らな床で引っかかる?"},
    .controls = {"← → run. Space jumps, higher if held. ↓ drops through a plank. On a keyboard, ↑ jumps too.",
                 "← → で走り、スペースでジャンプ (長押しで高く)。↓ で板から降ります。キーボードでは ↑ でも跳べます。"},
    .field = {WIDTH, HEIGHT}, .game = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(feel.method), .featured = true, .choices = {
            [SWEPT] = {"swept", {"Swept", "経路を調べる"},
                .note = {"Slides along the first thing in its way. Shared edges are not walls.",
                         "最初に当たる面に沿ってすべらせます。タイルの継ぎ目は壁とみなしません。"}},
            [AXIS_BY_AXIS] = {"axis-by-axis", {"Axis by axis", "軸ごと"},
                .note = {"Moves in x, then in y. Right while a step moves it no more than one tile.",
                         "x、y の順に動かします。1 ステップの変位が 1 タイル以下なら正しい方法です。"}},
            [PUSH_OUT] = {"push-out", {"Push out", "押し出す"},
                {"Leaves each overlapping tile by the shortest way, so it catches on seams.",
                 "重なったタイルごとに最短の向きへ押し出すので、継ぎ目に引っかかります。"},
                .wrong = true}}},
        {"level", {"First level", "最初の面"}, .timing = KADO_RESTARTS, .file = KADO_LEVEL_FILE,
         .featured = true,
         .choices = {{"meadow", .label = {"Meadow", "草原"}},
                     {"cave", .label = {"Cave", "洞窟"}},
                     {"tower", .label = {"Tower", "塔"}}}},
        {"speed", {"Running speed", "走る速さ"}, "px/s", KADO_AT(feel.speed),
         .min = 30, .max = 3000, .initial = 200, .logarithmic = true},
        {"coyote", {"Coyote time", "コヨーテタイム"}, "s", KADO_AT(feel.coyote),
         .min = 0, .max = 0.5, .initial = 0.1},
        {"buffer", {"Jump buffer", "先行入力を許す時間"}, "s", KADO_AT(feel.buffer),
         .min = 0, .max = 0.5, .initial = 0.12},
        {"best", {"Best score", "ベストスコア"}, .at = KADO_AT(score.best),
         .min = 0, .max = 1e9, .initial = 0, .timing = KADO_CARRIED},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(actors.hero.at.x)},
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(actors.hero.at.y)},
        {"vx", KADO_SYMBOLS("vx"), "px/s", .at = KADO_AT(actors.hero.velocity.x)},
        {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(actors.hero.velocity.y)},
        {"grounded", {"Grounded", "接地"}, .at = KADO_AT(actors.hero.grounded)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score.points)},
        {"cleared", {"Cleared", "クリア数"}, .at = KADO_AT(cleared)},
        {"lives", {"Lives", "ライフ"}, .at = KADO_AT(lives)},
        {"catches", {"Catches", "引っかかり"}, .at = KADO_AT(catches)},
    },
    .presets = {{{"Too fast", "速すぎる"}, "method=axis-by-axis speed=900 dt=1/10"},
                {{"Strict jumps", "猶予なし"}, "coyote=0 buffer=0"}},
    .compare = "method=swept,push-out",
    .opens_compared = true, .opens_explained = true, .opens_autoplayed = true,
    .picture_step = 330,
    .size = sizeof(kado_state), .load = platformer_load, .start = platformer_start,
    .step = platformer_step, .draw = platformer_draw, .autoplay = platformer_autoplay,
    .focus = focus,
};
// clang-format on
