/* The built-in player, and the tables. */
#include "collector.h"

#include <math.h>

/* Takes the items in order: walks under one, charges as much as its height needs, and lets go. */
static kado_input autoplay(const kado_state *s, double dt)
{
    int next = 0;
    while (next < ITEMS && s->items[next].picked)
        next++;
    if (next == ITEMS)
        return (kado_input){.held = false};
    kado_vec2 goal = s->items[next].at;
    double dx = goal.x - s->hero.x, needed = fmin(GROUND - goal.y - LOWEST_JUMP, FULL_CHARGE);
    bool ready = s->charging && fabs(dx) < 3 && s->charge >= needed;
    return (kado_input){.stick = {kado_clamp(dx / fmax(WALK_SPEED * dt, 8), -1, 1), 0},
                        .held = goal.y < GROUND && s->vy == 0 && !ready};
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "collector", .number = 9,
    .title = {"Collector", "アイテム集め"},
    .question = {"How big should a hit box be?", "当たり判定はどのくらいの大きさがいい?"},
    .controls = {"The mouse, ← → or a stick walks. Hold the button or Space, and let go to jump.",
                 "マウス、← →、スティックで歩きます。ボタンかスペースを長押しし、離すとジャンプします。"},
    .field = {WIDTH, HEIGHT}, .game = true,
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"test", {"Test", "判定の方法"}, .at = KADO_AT(test), .choices = {
            [NEAR] = {"near", {"Near", "近ければ当たり"},
                      .note = {"Their feet are within reach, across and down.",
                               "足もとの位置の差が、縦も横も「届く距離」より小さければ当たりです。"}},
            [SPRITE] = {"sprite", {"Whole picture", "画像全体"},
                        {"Counts the pictures' empty corners too, which feels unfair.",
                         "画像の何もない隅まで当たりになるので、不自然に感じます。"}, .wrong = true},
            [SHRUNK] = {"shrunk", {"Shrunk", "少し小さく"},
                        .note = {"The pictures' boxes, less a margin.",
                                 "画像の枠から余白を除いた長方形で調べます。"}}}},
        {"reach", {"Reach (near)", "届く距離"}, "px", KADO_AT(reach),
         .min = 1, .max = 200, .initial = 30},
        {"margin", {"Margin (shrunk)", "除く余白"}, "px", KADO_AT(margin),
         .min = 0, .max = 18, .initial = 9},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(hero.x)},
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(hero.y)},
        {"charge", {"Charge", "チャージ"}, "px", .at = KADO_AT(charge)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score)},
        {"items", {"Items left", "残りアイテム"}, .at = KADO_AT(left)},
    },
    .compare = "test=sprite,shrunk",
    .picture_step = 32,
    .size = sizeof(kado_state), .start = collector_start, .step = collector_step,
    .draw = collector_draw, .autoplay = autoplay,
};
// clang-format on
