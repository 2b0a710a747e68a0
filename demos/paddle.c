/* Paddle: working out which side of a rectangle a ball has hit. */
#include "common/rectangle.h"

#define PADDLE_WIDTH 100.0 /* px */
#define KEY_SPEED 400.0    /* px/s */
#define TOP_SPEED 1500.0   /* px/s: an exact paddle bats the ball, so it may not jump */

typedef enum { FOUR_SIDES, EIGHT_REGIONS, EXACT } Method;
typedef enum { NEAREST_FACE, IGNORE } Inside;

struct kado_state {
    Scene scene; /* must come first */
    Method method;
    Inside inside;
    bool taken; /* the player has moved it */
    double paddle_x;
};

static kado_aabb paddle(const kado_state *s)
{
    kado_vec2 center = {s->paddle_x, kado_aabb_center(RECTANGLE).y};
    kado_vec2 size = {PADDLE_WIDTH, kado_aabb_size(RECTANGLE).y};
    return s->taken ? kado_aabb_around(center, size) : RECTANGLE;
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->paddle_x = kado_aabb_center(RECTANGLE).x;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    Scene *scene = &s->scene;
    double push = kado_steering(input).x;
    double goal = kado_clamp(
        input->pointing ? input->pointer.x : s->paddle_x + push * KEY_SPEED * dt, 0, SIDE);
    s->taken |= input->pointing || push != 0;

    if (s->method == EXACT) {
        kado_aabb box = paddle(s);
        kado_vec2 velocity = {kado_clamp((goal - s->paddle_x) / dt, -TOP_SPEED, TOP_SPEED), 0};
        s->paddle_x += scene_fly(scene, &box, velocity, dt, report).paddle.min.x - box.min.x;
        return;
    }
    s->paddle_x = goal;
    scene_move(scene, dt, report);
    scene_bounce_off_walls(scene, scene->ball.radius, false, report);

    kado_bounce bounce;
    bool ninth_case = kado_region_of(scene->ball.position, paddle(s)) == KADO_INSIDE;
    if (s->method == FOUR_SIDES)
        bounce_by_four_sides(scene, paddle(s), &bounce, report);
    else if (!ninth_case || s->inside == NEAREST_FACE)
        bounce_by_regions(scene, paddle(s), &bounce, report);
}

static kado_input autoplay(const kado_state *s, double dt)
{
    double gap = s->scene.ball.position.x - s->paddle_x;
    double x = s->paddle_x + kado_clamp(gap, -KEY_SPEED * dt, KEY_SPEED * dt);
    return (kado_input){.pointer = {x, RECTANGLE.min.y}, .pointing = true};
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, paddle(s), kado_fill(KADO_GRAY));
    scene_draw(&s->scene, s->method != EXACT && s->scene.restitution < 1, canvas);
    if (s->method == FOUR_SIDES)
        kado_draw_box(canvas, square_around(s->scene.ball), kado_stroke(KADO_ACCENT, 1.5));
    if (!s->taken)
        kado_draw_label(canvas, (kado_vec2){SIDE / 2, 44}, KADO_GRAY,
                        (kado_text){"Move it with the mouse or ← →", "マウスか ← → で動かせます"},
                        KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "paddle", .number = 3,
    .title = {"Paddle", "パドル"},
    .question = {"Which side did it hit?", "どの辺に当たった?"},
    .controls = {"The mouse or ← → moves the paddle. While paused, drag the ball or its arrow.",
                 "マウスか ← → でパドルを動かします。一時停止中はボールや矢印をドラッグできます。"},
    .field = {SIDE, SIDE}, .uses_pointer = true, .uses_arrows = true,
    .params = {
        {"method", {"Method", "方法"}, .at = KADO_AT(method), .choices = {
            [FOUR_SIDES] = FOUR_SIDES_CHOICE,
            [EIGHT_REGIONS] = EIGHT_REGIONS_CHOICE,
            [EXACT] = SCENE_EXACT}},
        {"inside", {"Eight regions: centre inside", "8 領域: 中心が内側のとき"},
         .at = KADO_AT(inside), .choices = {
            [NEAREST_FACE] = {"nearest-face", .label = {"Nearest face", "近い辺から出す"}},
            [IGNORE] = {"ignore", {"Ignore it", "何もしない"},
                        {"Forgets the ninth case, so a fast ball falls through.",
                         "9 つ目の場合を忘れると、速いボールが通り抜けます。"}, .wrong = true}}},
        SCENE_PARAMS(/* at */ 100, 100, /* v */ 180, 120, /* r */ 10, /* g */ 1800,
                     /* top speed */ 10000),
    },
    .probes = {SCENE_PROBES,
               {"paddle_x", {"Paddle x", "パドルの x"}, "px", .at = KADO_AT(paddle_x)}},
    .presets = {{{"Fall through", "通り抜ける"},
                 "method=eight-regions inside=ignore x=225 y=100 vx=0 vy=675"}},
    .plots = {"energy"},
    .compare = "method=four-sides,exact",
    .picture_step = 75,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw, .autoplay = autoplay,
};
// clang-format on
