#include <kado/lesson.h>

#define SIDE 400.0 /* px */
#define G 1800.0   /* px/s² */
#define R 10.0     /* px */

typedef struct {
    double y, vy; /* px, px/s */
} Ball;

struct kado_state {
    Ball ball;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (Ball){.y = 100};
}

static void bounce(Ball *b)
{
    if (b->y + R > SIDE && b->vy > 0)
        b->vy = -b->vy;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    Ball *b = &s->ball;
    b->y = b->y + b->vy * dt;
    b->vy = b->vy + G * dt;
    bounce(b);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_line(canvas, (kado_vec2){0, 100}, (kado_vec2){SIDE, 100}, kado_dashes(KADO_GRAY));
    kado_draw_circle(canvas, (kado_circle){{200, s->ball.y}, R}, kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Gravity", "重力"}, .field = {SIDE, SIDE},
    .probes = {{"vy", {"vy", "vy"}, "px/s", .at = KADO_AT(ball.vy)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
