#include <kado/lesson.h>

#define SIDE 400.0 /* px */

typedef struct {
    double x, y, r; /* px */
    double vx, vy;  /* px/s */
} Ball;

struct kado_state {
    Ball ball;
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->ball = (Ball){.x = 100, .y = 100, .r = 40, .vx = 180, .vy = 120};
}

static void move(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
}

/* Wrong: it tests the centre. ja: 誤った例: 中心で判定している。 */
static void bounce(Ball *b)
{
    if (b->x < 0 || b->x > SIDE)
        b->vx = -b->vx;
    if (b->y < 0 || b->y > SIDE)
        b->vy = -b->vy;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    move(&s->ball, dt);
    bounce(&s->ball);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    Ball b = s->ball;
    kado_draw_circle(canvas, (kado_circle){{b.x, b.y}, b.r}, kado_fill(KADO_ORANGE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Ball", "ボール"}, .field = {SIDE, SIDE},
    .probes = {{"x", {"x", "x"}, "px", .at = KADO_AT(ball.x)},
               {"vx", {"vx", "vx"}, "px/s", .at = KADO_AT(ball.vx)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
