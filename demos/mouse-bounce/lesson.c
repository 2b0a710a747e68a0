/* Moving the ball and the obstacle, the built-in player, and the tables. */
#include "mouse_bounce.h"

#include <math.h>

#define SMALLEST 8.0    /* px, of radius */
#define KEY_SPEED 400.0 /* px/s */
#define TURN_AT 100.0   /* px from each side, for a drifting obstacle */

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball.position = (kado_vec2){200, 100};
    s->ball.velocity = (kado_vec2){300, 300};
    s->pointer = kado_aabb_center(FIELD);
}

static void move_obstacle(kado_state *s, const kado_input *input, double dt)
{
    kado_vec2 push = kado_steering(input);
    s->moved |= input->pointing || kado_length(push) > 0;
    if (s->pointer.x < TURN_AT || s->pointer.x > FIELD.max.x - TURN_AT)
        s->going_left = s->pointer.x > TURN_AT;
    if (!s->moved)
        s->pointer.x += (s->going_left ? -s->drift : s->drift) * dt;
    kado_vec2 pushed = kado_add_scaled(s->pointer, push, KEY_SPEED * dt);
    s->pointer = kado_nearest_point(input->pointing ? input->pointer : pushed, FIELD);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    move_obstacle(s, input, dt);

    kado_flight flight = kado_fly(s->ball, (kado_room){.walls = FIELD, .restitution = 1}, dt);
    if (flight.bounces > 0)
        kado_report_reflection(report, flight.last);
    else
        kado_explain_move(report, s->ball, flight.ball, dt);
    s->ball = flight.ball;
    if (!has_obstacle(s))
        return;

    if (mouse_bounce_touch(&s->ball, s->pointer, s->method)) {
        mouse_bounce_explain_turn(s, flight.ball, report);
        s->shows_last = true;
        s->touches++;
        s->touched_at = s->time;
        s->ball.radius = fmax(s->ball.radius - s->shrink, SMALLEST);
    } else if (flight.bounces == 0) {
        mouse_bounce_explain_miss(s, flight.ball, report);
    }
}

/* When a setting changes, the last bounce is no longer drawn: the old settings made it. */
static void forget_bounce(kado_state *s, kado_report *report)
{
    (void)report;
    s->shows_last = false;
}

/* Lunges at the ball for a second, then backs off to the middle for two. */
static kado_input autoplay(const kado_state *s, double dt)
{
    bool lunging = fmod(s->time, 3) < 1 && s->time - s->touched_at > 0.5;
    kado_vec2 way = kado_sub(lunging ? s->ball.position : kado_aabb_center(FIELD), s->pointer);
    double reach = fmin(kado_length(way), 3 * KEY_SPEED * dt);
    return (kado_input){.pointer = kado_add_scaled(s->pointer, kado_normalize(way), reach),
                        .pointing = true};
}

static kado_circle focus(const kado_state *s)
{
    return kado_ball_circle(s->ball);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "mouse-bounce", .number = 8,
    .title = {"Mouse bounce", "マウスではね返す"},
    .question = {"Which way should it bounce?", "どちらへはね返るのが正しい?"},
    .controls = {"The mouse moves the obstacle. On a keyboard, use the arrows.",
                 "マウスで障害物を動かします。キーボードでは矢印キーで動かします。"},
    .field = {500, 500}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .featured = true, .choices = {
            [REFLECT] = {"reflect", {"Reflect", "反射"},
                         .note = {"Reflects as off a still point: the pointer's speed is ignored.",
                                  "止まった点とみなして反射させます。ポインターの速度は使いません。"}},
            [REVERSE] = {"reverse", {"Reverse", "逆向きにする"},
                         {"Flips vx and vy at every overlap, so it can stick to a moving pointer.",
                          "重なるたびに速度を逆にするので、動くポインターにくっつくことがあります。"},
                         .wrong = true}}},
        {"shrink", {"Shrink at each touch", "触れるたびに縮む量"}, "px", KADO_AT(shrink),
         .min = 0, .max = 20, .initial = 0, .featured = true},
        {"radius", {"Radius", "半径"}, "px", KADO_AT(ball.radius),
         .min = SMALLEST, .max = 100, .initial = 50, .timing = KADO_RESTARTS},
        {"image", {"Ball's picture", "ボールの画像"}, .file = KADO_PICTURE_FILE},
        {"background", {"Background", "背景色"}, .at = KADO_AT(background), .initial = 0xE1F1FC},
        {"drift", {"Drift", "往復の速さ"}, "px/s",
         KADO_AT(drift), .min = 0, .max = 400, .initial = 0},
    },
    .probes = {
        {"x", KADO_SYMBOLS("x"), "px", .at = KADO_AT(ball.position.x)},
        {"y", KADO_SYMBOLS("y"), "px", .at = KADO_AT(ball.position.y)},
        {"vx", KADO_SYMBOLS("vx"), "px/s", .at = KADO_AT(ball.velocity.x)},
        {"vy", KADO_SYMBOLS("vy"), "px/s", .at = KADO_AT(ball.velocity.y)},
        {"radius", {"Radius", "半径"}, "px", .at = KADO_AT(ball.radius)},
        {"touches", {"Touches", "触れた回数"}, .at = KADO_AT(touches)},
    },
    .presets = {{{"Shrinking game", "縮むゲーム"}, "shrink=3 radius=50"}},
    .plots = {"vx"},
    .compare = "method=reflect,reverse", .opens_compared = true, .opens_with = "drift=95",
    .picture_step = 30,
    .size = sizeof(kado_state), .start = start, .refresh = forget_bounce, .step = step,
    .draw = mouse_bounce_draw, .autoplay = autoplay, .focus = focus,
};
// clang-format on
