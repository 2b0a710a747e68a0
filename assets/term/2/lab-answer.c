#include <kado/lesson.h>

#define SIDE 400.0 /* px */
enum { BALLS = 5 };

typedef struct {
    double x, y, r; /* px */
    double vx, vy;  /* px/s */
} Ball;

struct kado_state {
    Ball balls[BALLS];
};

static void start(kado_state *s, kado_random random)
{
    (void)random;
    for (int i = 0; i < BALLS; i++) {
        double r = 10 + 10 * i;
        double seconds = 1 + i; /* from wall to wall ja: 壁から壁までの時間 */
        s->balls[i] = (Ball){.x = r, .y = 30 + 75 * i, .r = r, .vx = (SIDE - 2 * r) / seconds};
    }
}

static void move(Ball *b, double dt)
{
    b->x = b->x + b->vx * dt;
    b->y = b->y + b->vy * dt;
}

/* It must overlap, and be getting closer. ja: 重なっていて、かつ近づいているときだけ。 */
static void bounce(Ball *b)
{
    if ((b->x - b->r < 0 && b->vx < 0) || (b->x + b->r > SIDE && b->vx > 0))
        b->vx = -b->vx;
    if ((b->y - b->r < 0 && b->vy < 0) || (b->y + b->r > SIDE && b->vy > 0))
        b->vy = -b->vy;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)input, (void)report;
    for (int i = 0; i < BALLS; i++) {
        move(&s->balls[i], dt);
        bounce(&s->balls[i]);
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < BALLS; i++) {
        Ball b = s->balls[i];
        kado_draw_circle(canvas, (kado_circle){{b.x, b.y}, b.r}, kado_fill(KADO_ORANGE));
    }
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Ball", "ボール"}, .field = {SIDE, SIDE},
    .probes = {{"x", {"x", "x"}, "px", .at = KADO_AT(balls[0].x)},
               {"vx", {"vx", "vx"}, "px/s", .at = KADO_AT(balls[0].vx)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
