/* Collector: the lesson's tables. The tests are in rules.c, and the game is in play.c. */
#include "collector.h"

static kado_circle focus(const kado_state *s)
{
    return (kado_circle){kado_aabb_center(standing_at(s->hero, HERO_SIZE)), HERO_SIZE / 2};
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "collector", .number = 9,
    .title = {"Collector", "アイテム集め"},
    .question = {"How big should a hit box be?", "当たり判定はどのくらいの大きさがいい?"},
    .controls = {"Walk with the mouse or ← →. Hold the button or Space, and let go to jump.",
                 "マウスか ← → で歩きます。ボタンかスペースを長押しし、離すとジャンプします。"},
    .field = {WIDTH, HEIGHT}, .game = true,
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"test", {"Test", "判定の方法"}, .at = KADO_AT(test), .featured = true, .choices = {
            [NEAR] = {"near", {"Near", "近ければ当たり"},
                      .note = {"A hit if their feet are closer than the reach, on both axes.",
                               "足もとの位置の差が、縦も横も「判定距離」より小さければ当たりです。"}},
            [SPRITE] = {"sprite", {"Whole picture", "画像全体"},
                        {"Counts the pictures' empty corners too, which feels unfair.",
                         "画像の何もない隅まで当たりになるので、不自然に感じます。"}, .wrong = true},
            [SHRUNK] = {"shrunk", {"Shrunk", "少し小さく"},
                        .note = {"Takes a margin off each side of the pictures' boxes.",
                                 "画像の枠から余白を除いた長方形で調べます。"}}}},
        {"reach", {"Reach (near)", "判定距離"}, "px", KADO_AT(reach),
         .min = 1, .max = 200, .initial = 30},
        {"margin", {"Margin (shrunk)", "除く余白"}, "px", KADO_AT(margin),
         .min = 0, .max = 18, .initial = 9},
        {"challenge", {"Challenge", "難しさ"}, .at = KADO_AT(challenge), .timing = KADO_RESTARTS,
         .featured = true, .choices = {
            [STEADY] = {"steady", {"Steady", "一定"},
                        .note = {"One round, with no enemies.", "敵は出ず、1 ラウンドで終わります。"}},
            [RISING] = {"rising", {"Rising", "だんだん難しく"},
                        .note = {"Burrs and bees hurt, and each round has more of them.",
                                 "イガグリとハチに当たるとミス。ラウンドごとに増えます。"}}}},
        {"best", {"Best score", "ベストスコア"}, .at = KADO_AT(score.best),
         .min = 0, .max = 1e9, .initial = 0, .timing = KADO_CARRIED},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(hero.x)},
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(hero.y)},
        {"charge", {"Charge", "チャージ"}, "px", .at = KADO_AT(charge)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score.points)},
        {"items", {"Items left", "残りアイテム"}, .at = KADO_AT(left)},
        {"lives", {"Lives", "ライフ"}, .at = KADO_AT(lives)},
        {"round", {"Round", "ラウンド"}, .at = KADO_AT(round)},
        {"shaves", {"Shaves", "ニアミス"}, .at = KADO_AT(shaves)},
    },
    .compare = "test=sprite,shrunk",
    .opens_with = "test=shrunk challenge=rising", .opens_autoplayed = true,
    .picture_step = 32,
    .size = sizeof(kado_state), .start = collector_start, .step = collector_step,
    .draw = collector_draw, .autoplay = collector_autoplay, .focus = focus,
};
// clang-format on
