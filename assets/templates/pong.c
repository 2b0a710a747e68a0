/* One-player Pong: make it your own. Keep all that changes in the state, and rewind and replays
 * will go on working. Units are pixels and seconds, and y points down.
 * 一人用のポンです。自由に改良しましょう。変化する値をすべて kado_state に入れておけば、
 * 巻き戻しもリプレイもそのまま使えます。単位はピクセルと秒で、y 軸は下向きです。 */
#include <kado/lesson.h>

enum { WIDTH = 600, HEIGHT = 500, SERVE_Y = 60, PADDLE_Y = 455, THICKNESS = 14, KEY_SPEED = 600 };
#define SPEED_UP 1.05 /* at each hit / 打ち返すたびに */

struct kado_state {
    double speed, paddle_width; /* sliders / スライダーで変わる値 */
    kado_ball ball;
    kado_aabb paddle;
    int score;
    bool playing;
};

static kado_aabb paddle_at(double x, double width)
{
    x = kado_clamp(x, width / 2, WIDTH - width / 2);
    return kado_aabb_around((kado_vec2){x, PADDLE_Y}, (kado_vec2){width, THICKNESS});
}

static void start(kado_state *s, kado_random random)
{
    s->paddle = paddle_at(WIDTH / 2.0, s->paddle_width);
    s->ball = (kado_ball){.position = {kado_random_range(&random, 50, 300), SERVE_Y}, .radius = 10};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    double steered = kado_aabb_center(s->paddle).x + kado_steering(input).x * KEY_SPEED * dt;
    s->paddle = paddle_at(input->pointing ? input->pointer.x : steered, s->paddle_width);

    kado_ball *ball = &s->ball;
    if (!s->playing && input->pressed) { /* serve / サーブ */
        ball->position.y = SERVE_Y;
        ball->velocity = kado_scale((kado_vec2){0.6, 0.8}, s->speed);
        s->score = 0;
        s->playing = true;
    }
    if (!s->playing)
        return;

    /* The floor is far below, so the ball can fall out. / 床はずっと下なので、ボールは落ちます。 */
    kado_room room = {.walls = {{0, 0}, {WIDTH, 10 * HEIGHT}}, .restitution = 1};
    *ball = kado_fly(*ball, room, dt).ball;

    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(*ball), s->paddle);
    if (contact.hit && kado_dot(ball->velocity, contact.normal) < 0) {
        kado_bounce bounce = kado_bounce_off(*ball, contact.point, contact.normal, 1);
        kado_report_reflection(report, bounce);
        ball->velocity = kado_scale(bounce.after, SPEED_UP);
        s->score++;
    }
    if (ball->position.y > HEIGHT + ball->radius) {
        kado_report_event(report, KADO_EVENT_LOSE);
        s->playing = false;
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_fill(KADO_SKY));
    kado_draw_trail(canvas);
    kado_draw_box(canvas, s->paddle, (kado_pen){.ink = KADO_BLUE, .round = 4});
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_fill(KADO_ORANGE));
    kado_text score = {.en = "Score {.0}", .ja = "スコア {.0}"};
    kado_draw_headline(canvas, (kado_vec2){90, 28}, KADO_BLACK, score, KADO_NUMBERS(s->score));
    kado_text serve = {.en = "Click or press Space", .ja = "クリックかスペースでスタート"};
    if (!s->playing)
        kado_draw_banner(canvas, HEIGHT / 2.0, serve, KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Pong", "ポン"},
    .question = {"How long can you keep it up?", "何回続けられる?"},
    .controls = {"The mouse or ← → moves the paddle.", "マウスか ← → でパドルを動かします。"},
    .field = {WIDTH, HEIGHT}, .game = true,
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .params = {
        {.key = "speed", .label = {"Serve speed", "サーブの速さ"}, .unit = "px/s",
         .at = KADO_AT(speed), .min = 100, .max = 900, .initial = 350},
        {.key = "paddle", .label = {"Paddle width", "パドルの幅"}, .unit = "px",
         .at = KADO_AT(paddle_width), .min = 30, .max = WIDTH, .initial = 110}},
    .probes = {{.key = "x", .label = {"x", "x"}, .unit = "px", .at = KADO_AT(ball.position.x)},
               {.key = "y", .label = {"y", "y"}, .unit = "px", .at = KADO_AT(ball.position.y)},
               {.key = "score", .label = {"Score", "スコア"}, .at = KADO_AT(score)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
