/* The built-in player, and the tables. */
#include "breaker.h"

#define HAND_SPEED 1400.0 /* px/s */

/* One of the blocks that are left; another one after each return. */
static kado_vec2 pick_target(const kado_state *s)
{
    kado_random random = {(uint64_t)s->returns};
    int skip = kado_random_below(&random, s->blocks);
    for (int row = 0; row < s->level.rows; row++)
        for (int column = 0; column < s->level.columns; column++) {
            char cell = s->level.cells[row][column];
            if (cell == EMPTY || cell == UNBREAKABLE || skip-- > 0)
                continue;
            /* One shot in three goes off a wall, in case something is in the way. */
            kado_vec2 target = kado_aabb_center(breaker_bounds(breaker_block(s, row, column)));
            int bank = kado_random_below(&random, 6);
            target.x = bank == 0 ? -target.x : bank == 1 ? 2 * SIDE - target.x : target.x;
            return target;
        }
    return (kado_vec2){SIDE / 2, 0};
}

static kado_input autoplay(const kado_state *s, double dt)
{
    if (s->phase != PLAY)
        return (kado_input){.pressed = s->phase <= SERVE ||
                                       (s->phase != WIN && s->time - s->phase_start > 1)};
    double x = s->ball.position.x + s->ball.velocity.x * dt;
    kado_vec2 target = pick_target(s);
    double off_center = kado_clamp((target.x - x) / (PADDLE_TOP - target.y) / STEER, -0.8, 0.8);
    double move = kado_clamp(x - off_center * breaker_paddle_width(s) / 2 - s->paddle_x,
                             -HAND_SPEED * dt, HAND_SPEED * dt);
    return (kado_input){.pointer = {s->paddle_x + move, PADDLE_TOP}, .pointing = true};
}

/* A bounce that was drawn under other settings would be taken for one of theirs. */
static void forget_bounce(kado_state *s, kado_report *report)
{
    (void)report;
    s->last_bounce = (kado_bounce){0};
}

static kado_circle focus(const kado_state *s)
{
    return kado_ball_circle(s->ball);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "block-breaker", .number = 6,
    .title = {"Block breaker", "ブロックくずし"},
    .question = {"How does it all fit together?", "全部を組み合わせるとどうなる?"},
    .controls = {"The mouse moves the paddle. Click or press Space to serve. On a keyboard, use ← →.",
                 "マウスでパドルを動かし、クリックかスペースで発射します。キーボードでは ← → です。"},
    .field = {SIDE, SIDE}, .game = true,
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [EXACT] = {"exact", {"Exact", "衝突時刻を求める方法"},
                       .note = {"Sweeps the ball, and reflects it off the first thing in its way.",
                                "ボールの経路を調べ、最初に当たる面で反射させます。"}},
            [REVERSE] = {"reverse", {"Reverse", "逆向きにする"},
                         {"On overlap with a block, sends the ball back the way it came.",
                          "ブロックに重なったら、来た道をそのまま戻します。"}, .wrong = true}}},
        {"level", {"First level", "最初の面"}, .timing = KADO_RESTARTS, .file = KADO_LEVEL_FILE,
         .featured = true,
         .choices = {{"wall", .label = {"Wall", "壁"}},
                     {"pyramid", .label = {"Pyramid", "ピラミッド"}},
                     {"smile", .label = {"Smile", "笑顔"}},
                     {"pinball", .label = {"Pinball", "ピンボール"}},
                     {"castle", .label = {"Castle", "城"}},
                     {"circles", {"Circles", "円"}, .generated = true}}},
        {"speed", {"Serve speed, each axis", "発射速度 (縦・横の成分)"}, "px/s", KADO_AT(speed),
         .min = 120, .max = 600, .initial = 240, .timing = KADO_RESTARTS},
        {"best", {"Best score", "ベストスコア"}, .at = KADO_AT(score.best),
         .min = 0, .max = 1e9, .initial = 0, .timing = KADO_CARRIED},
        {"challenge", {"Challenge", "難しさ"}, .at = KADO_AT(challenge), .timing = KADO_RESTARTS,
         .choices = {
            [STEADY] = {"steady", {"Steady", "一定"},
                        .note = {"The ball keeps its speed, and the paddle its width.",
                                 "ボールの速さもパドルの幅も変わりません。"}},
            [RISING] = {"rising", {"Rising", "だんだん難しく"},
                        .note = {"Returns speed up to a limit, and each level's paddle is narrower.",
                                 "打ち返すたびに上限まで速くなり、面が進むとパドルが狭くなります。"}}}},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(ball.position.x)},
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(ball.position.y)},
        {"vx", KADO_SYMBOLS("vx"), "px/s", .at = KADO_AT(ball.velocity.x)},
        {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(ball.velocity.y)},
        {"paddle_x", {"Paddle x", "パドルの x"}, "px", .at = KADO_AT(paddle_x)},
        {"score", {"Score", "スコア"}, .at = KADO_AT(score.points)},
        {"lives", {"Lives", "残りボール"}, .at = KADO_AT(lives)},
        {"blocks", {"Blocks", "ブロック"}, .at = KADO_AT(blocks)},
        {"cleared", {"Cleared", "クリア数"}, .at = KADO_AT(cleared)},
    },
    .compare = "method=exact,reverse",
    .opens_with = "challenge=rising speed=220", .opens_autoplayed = true,
    .picture_step = 330,
    .size = sizeof(kado_state), .load = breaker_load, .start = breaker_start, .step = breaker_step,
    .refresh = forget_bounce, .draw = breaker_draw, .autoplay = autoplay, .focus = focus,
};
// clang-format on
