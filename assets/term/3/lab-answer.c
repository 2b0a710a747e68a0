#include <kado/lesson.h>

#define SIDE 400.0 /* px */
#define G 1800.0   /* px/s² */
#define R 10.0     /* px */

typedef struct {
    double y, vy; /* px, px/s */
} Ball;

struct kado_state {
    Ball euler, ball, semi;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->euler = s->ball = s->semi = (Ball){.y = 100};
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
    b->y = b->y + b->vy * dt + G * dt * dt / 2;
    b->vy = b->vy + G * dt;
    bounce(b);

    b = &s->euler;
    b->y = b->y + b->vy * dt;
    b->vy = b->vy + G * dt;
    bounce(b);

    b = &s->semi;
    b->vy = b->vy + G * dt;
    b->y = b->y + b->vy * dt;
    bounce(b);
}

static double energy(Ball b)
{
    double height = SIDE - R - b.y;
    return b.vy * b.vy / 2 + G * height;
}

static void draw_ball(kado_canvas *canvas, Ball b, double x, kado_ink ink)
{
    kado_draw_circle(canvas, (kado_circle){{x, b.y}, R}, kado_fill(ink));
    kado_draw_text(canvas, (kado_vec2){x + 14, 10}, 20, kado_fill(ink), "%.0f", energy(b));
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_line(canvas, (kado_vec2){0, 100}, (kado_vec2){SIDE, 100}, kado_dashes(KADO_GRAY));
    draw_ball(canvas, s->euler, 20, KADO_ORANGE);
    draw_ball(canvas, s->ball, 150, KADO_GREEN);
    draw_ball(canvas, s->semi, 280, KADO_PURPLE);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Gravity", "重力"}, .field = {SIDE, SIDE},
    .probes = {{"vy", {"vy", "vy"}, "px/s", .at = KADO_AT(ball.vy)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
