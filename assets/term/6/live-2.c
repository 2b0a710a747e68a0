#include <kado/lesson.h>

#define G 600.0 /* px/s² */
#define R 15.0  /* px */

struct kado_state {
    kado_vec2 ball, velocity, nearest;
    kado_aabb paddle;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (kado_vec2){200, 100};
    s->paddle = (kado_aabb){{140, 300}, {260, 340}};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    kado_vec2 *v = &s->velocity;
    if (input->pressed) { /* throw it toward the middle ja: 中央へ向けて投げる */
        s->ball = input->pointer;
        *v = (kado_vec2){2 * (200 - s->ball.x), 0};
    }
    s->ball.x = s->ball.x + v->x * dt;
    s->ball.y = s->ball.y + v->y * dt + G * dt * dt / 2;
    v->y = v->y + G * dt;

    s->nearest.x = kado_clamp(s->ball.x, s->paddle.min.x, s->paddle.max.x);
    s->nearest.y = kado_clamp(s->ball.y, s->paddle.min.y, s->paddle.max.y);
    kado_vec2 d = kado_sub(s->ball, s->nearest);
    if (kado_dot(d, d) <= R * R && kado_dot(*v, d) < 0)
        v->y = -v->y; /* wrong at the ends ja: 端では誤り */
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, s->paddle, kado_fill(KADO_GRAY));
    kado_draw_circle(canvas, (kado_circle){s->ball, R}, kado_fill(KADO_ORANGE));
    kado_draw_line(canvas, s->ball, s->nearest, kado_stroke(KADO_PURPLE, 3));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Paddle", "パドル"}, .field = {400, 400},
    .uses_pointer = true, .uses_button = true, .uses_arrows = true,
    .probes = {{"vy", {"vy", "vy"}, "px/s", .at = KADO_AT(velocity.y)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
