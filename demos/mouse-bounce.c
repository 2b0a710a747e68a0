/* Mouse bounce: a ball bounces off a point, along the line from the point to its centre. */
#include <kado/lesson.h>
#include <math.h>

#define SMALLEST 8.0    /* px, of radius */
#define KEY_SPEED 400.0 /* px/s */
static const kado_aabb FIELD = {{0, 0}, {500, 500}};

typedef enum { REFLECT, REVERSE } Method;

struct kado_state {
    Method method;
    double shrink; /* px a touch */
    kado_color background;
    kado_ball ball;
    bool has_pointer;
    kado_vec2 pointer;
    int touches;
    kado_bounce last;
    double time, touched_at; /* s */
};

static const kado_formula REVERSED = {
    {"The pointer is inside: v' = −v\nv = ({}, {})\nv' = ({}, {})",
     "ポインターが内側: v' = −v\nv = ({}, {})\nv' = ({}, {})"},
    "touch"};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball.position = (kado_vec2){200, 100};
    s->ball.velocity = (kado_vec2){300, 300};
    s->pointer = kado_aabb_center(FIELD);
}

/* Returns whether the ball turned. */
static bool touch(kado_state *s, kado_contact contact, kado_report *report)
{
    kado_ball *ball = &s->ball;
    kado_vec2 v = ball->velocity;
    if (s->method == REVERSE) { /* Still inside at the next step, it turns again, and sticks. */
        ball->velocity = kado_scale(v, -1);
        kado_report_event(report, KADO_EVENT_BOUNCE);
        kado_explain(report, &REVERSED, KADO_NUMBERS(v.x, v.y, -v.x, -v.y));
        return true;
    }
    kado_vec2 clear = kado_add_scaled(ball->position, contact.normal, contact.depth);
    ball->position = kado_nearest_point(clear, kado_aabb_grown(FIELD, -ball->radius));
    if (kado_dot(v, contact.normal) >= 0)
        return false;
    s->last = kado_bounce_off(*ball, contact.point, contact.normal, 1);
    ball->velocity = s->last.after;
    kado_report_reflection(report, s->last);
    return true;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_vec2 push = kado_steering(input),
              pushed = kado_add_scaled(s->pointer, push, KEY_SPEED * dt);
    s->pointer = kado_nearest_point(input->pointing ? input->pointer : pushed, FIELD);
    s->has_pointer |= input->pointing || kado_length(push) > 0;
    s->time += dt;

    kado_ball old = s->ball;
    kado_flight flight = kado_fly(old, (kado_room){.walls = FIELD, .restitution = 1}, dt);
    s->ball = flight.ball;
    if (flight.bounces > 0)
        kado_report_reflection(report, flight.last);
    else
        kado_explain_move(report, old, s->ball, dt);

    kado_contact contact =
        kado_collide_circles(kado_ball_circle(s->ball), (kado_circle){s->pointer, 0});
    if (s->has_pointer && contact.hit && touch(s, contact, report)) {
        s->touches++;
        s->touched_at = s->time;
        s->ball.radius = fmax(s->ball.radius - s->shrink, SMALLEST);
    }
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

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_ball ball = s->ball;
    kado_draw_background(canvas, s->background);
    kado_draw_trail(canvas);
    kado_draw_picture(canvas, "ball", kado_circle_bounds(kado_ball_circle(ball)));
    if (kado_shows_shapes(canvas)) {
        kado_draw_circle(canvas, kado_ball_circle(ball), kado_stroke(KADO_PURPLE, 3));
        if (s->has_pointer)
            kado_draw_line(canvas, s->pointer, ball.position, kado_dashes(KADO_PURPLE));
    }
    kado_draw_velocity(canvas, ball);
    if (s->shrink > 0)
        kado_draw_headline(canvas, (kado_vec2){FIELD.max.x / 2, 30}, KADO_BLACK,
                           (kado_text){"Score {.0}", "スコア {.0}"}, KADO_NUMBERS(s->touches));
    if (s->method == REFLECT && s->touches > 0 && s->time - s->touched_at < 0.7)
        kado_draw_bounce(canvas, s->last);
    if (s->has_pointer) {
        kado_draw_circle(canvas, (kado_circle){s->pointer, 7}, kado_fill(KADO_PAPER));
        kado_draw_circle(canvas, (kado_circle){s->pointer, 5}, kado_fill(KADO_BLACK));
    } else {
        kado_draw_label(
            canvas, (kado_vec2){FIELD.max.x / 2, FIELD.max.y - 24}, KADO_BLACK,
            (kado_text){"Put the pointer in its way", "ポインターをボールの行く手に置いてみよう"},
            KADO_NO_NUMBERS);
    }
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "mouse-bounce", .number = 8,
    .title = {"Mouse bounce", "マウスではね返す"},
    .question = {"Which way should it bounce?", "どちらへはね返るのが正しい?"},
    .controls = {"The mouse or the arrows move the obstacle. Drop a picture to make it the ball.",
                 "マウスか矢印キーで障害物を動かします。画像をドロップするとボールになります。"},
    .field = {500, 500}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [REFLECT] = {"reflect", {"Reflect", "反射"},
                         .note = {"Reflects about the line from the pointer to the centre.",
                                  "ポインターから中心へ向かう線を法線にして反射させます。"}},
            [REVERSE] = {"reverse", {"Reverse", "逆向きにする"},
                         {"Flips both components while the pointer is inside, so it can stick.",
                          "重なっている間、速度を逆向きにし続けるので、くっつくことがあります。"},
                         .wrong = true}}},
        {"shrink", {"Shrink at each touch", "触れるたびに縮む量"}, "px", KADO_AT(shrink),
         .min = 0, .max = 20, .initial = 0},
        {"radius", {"Radius", "半径"}, "px", KADO_AT(ball.radius),
         .min = SMALLEST, .max = 100, .initial = 50, .timing = KADO_RESTARTS},
        {"image", {"Picture", "画像"}, .file = KADO_PICTURE_FILE},
        {"background", {"Background", "背景色"}, .at = KADO_AT(background), .initial = 0xE1F1FC},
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
    .compare = "method=reflect,reverse",
    .picture_step = 30,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw, .autoplay = autoplay,
};
// clang-format on
