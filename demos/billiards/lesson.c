/* The four scenes, their drawing, and the tables. */
#include "billiards.h"

#include <math.h>

static void add_ball(kado_state *s, double x, double y, double vx, double mass)
{
    double radius = RADIUS * fmin(sqrt(mass), 2.5); /* area for mass, while that fits */
    s->balls[s->count++] = (kado_disc){{{x, y}, {vx, 0}, radius}, mass};
}

static void start(kado_state *s, kado_random random)
{
    switch (s->layout) {
    case PAIR:
        add_ball(s, 80, MIDDLE + s->offset, 180, 1);
        add_ball(s, 320, MIDDLE, 0, s->mass_ratio);
        break;
    case CRADLE:
        for (int i = 0; i < 6; i++)
            add_ball(s, i == 0 ? 60 : 192 + 2 * RADIUS * i, MIDDLE, i == 0 ? 240 : 0, 1);
        break;
    case BREAK: /* A real rack has hairline gaps, and no two breaks are alike. */
        add_ball(s, 100, MIDDLE + s->offset + kado_random_range(&random, -1, 1), 600, 1);
        for (int row = 0; row < 5; row++)
            for (int i = 0; i <= row; i++)
                add_ball(s, 440 + row * 1.74 * RADIUS, MIDDLE + (2 * i - row) * 1.002 * RADIUS, 0,
                         1);
        break;
    case PI:
        add_ball(s, 340, MIDDLE, -60, s->mass_ratio);
        add_ball(s, 160, MIDDLE, 0, 1);
        break;
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_ink inks[] = {KADO_GRAY, KADO_GREEN, KADO_PURPLE, KADO_YELLOW};
    static const kado_text mass = KADO_SYMBOLS("m = {g}"),
                           count = {"Collisions: {.0}", "衝突 {.0} 回"};
    static const kado_text advice = {"Drag to aim, let go to shoot",
                                     "ドラッグでねらい、離すと打ちます"};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_tint(KADO_GREEN, 0.08));
    kado_draw_trail(canvas);
    for (int i = 0; i < s->count; i++) {
        kado_ink ink = i == 0 ? KADO_ACCENT : inks[i % 4];
        kado_draw_circle(canvas, kado_ball_circle(s->balls[i].ball), kado_fill(ink));
    }
    for (int i = 0; i < s->count; i++) {
        kado_ball ball = s->balls[i].ball;
        kado_vec2 beside = {0, (i == 0 ? 1 : -1) * (ball.radius + 18)};
        kado_draw_velocity(canvas, ball);
        if (s->count == 2 && ball.position.x < WIDTH)
            kado_draw_label(canvas, kado_add(ball.position, beside), KADO_BLACK, mass,
                            KADO_NUMBERS(s->balls[i].mass));
    }
    if (s->aiming)
        kado_draw_arrow(canvas, s->balls[0].ball.position, s->aim, kado_stroke(KADO_ORANGE, 4));
    if (s->layout == PI)
        kado_draw_headline(canvas, (kado_vec2){WIDTH / 2, 60}, KADO_BLACK, count,
                           KADO_NUMBERS(s->collisions));
    else
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, HEIGHT}, KADO_GRAY, advice, KADO_NO_NUMBERS);
}

static double momentum_x(const kado_state *s)
{
    return billiards_momentum(s).x;
}

static double momentum_y(const kado_state *s)
{
    return billiards_momentum(s).y;
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "billiards", .number = 11,
    .title = {"Billiards", "ビリヤード"},
    .question = {"What happens when both things move?", "両方が動くときはどうなる?"},
    .controls = {"Drag on the table, or hold Space and use the arrows. Let go to shoot.",
                 "ドラッグするか、スペースを押しながら矢印キーでねらい、離すと打ちます。"},
    .field = {WIDTH, HEIGHT}, .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [EXACT] = {"exact", {"Exact", "厳密解"},
                       .note = {"Equal and opposite impulses, along the line of centres.",
                                "中心を結ぶ線に沿って、同じ大きさで逆向きの力積を与えます。"}},
            [SWAP] = {"swap", {"Swap velocities", "速度を交換"},
                      {"Right only for equal masses that meet head-on.",
                       "正しいのは、同じ質量の正面衝突だけです。"}, .wrong = true}}},
        {"scene", {"Scene", "場面"}, .at = KADO_AT(layout), .timing = KADO_RESTARTS, .choices = {
            [PAIR] = {"pair", .label = {"Pair", "2 球"}},
            [CRADLE] = {"cradle", .label = {"Cradle", "ゆりかご"}},
            [BREAK] = {"break", .label = {"Break", "ブレイク"}},
            [PI] = {"pi", .label = {"Pi", "円周率"}}}},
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
    .presets = {{{"Glancing", "ななめ"}, "scene=pair mass_ratio=1 offset=22"},
                {KADO_SYMBOLS("π: 100"), "scene=pi mass_ratio=100"},
                {KADO_SYMBOLS("π: 10000"), "scene=pi mass_ratio=10000"}},
    .plots = {"energy", "px"},
    .compare = "method=exact,swap",
    .picture_step = 110,
    .size = sizeof(kado_state), .start = start, .step = billiards_step, .draw = draw,
};
// clang-format on
