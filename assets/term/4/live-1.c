#include <kado/lesson.h>
#include <math.h>

#define SIDE 400.0  /* px */
#define SPEED 120.0 /* px/s */

struct kado_state {
    kado_vec2 hero, velocity;
};

static double length(kado_vec2 a)
{
    return sqrt(a.x * a.x + a.y * a.y);
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->hero = (kado_vec2){100, 100};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    kado_vec2 way = input->arrows;
    s->velocity = kado_scale(way, SPEED);
    s->hero = kado_add(s->hero, kado_scale(s->velocity, dt));
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_circle(canvas, (kado_circle){s->hero, 12}, kado_fill(KADO_BLUE));
    kado_draw_text(canvas, (kado_vec2){10, 10}, 20, kado_fill(KADO_BLUE), "%.0f px/s",
                   length(s->velocity));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Walking", "歩く"}, .field = {SIDE, SIDE},
    .game = true, .uses_arrows = true,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
