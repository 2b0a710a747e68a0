#include <kado/lesson.h>
#include <math.h>

#define SIDE 400.0  /* px */
#define SPEED 120.0 /* px/s */

struct kado_state {
    kado_vec2 hero, velocity;
    kado_vec2 guard, facing; /* facing is a unit vector ja: facing は単位ベクトル */
};

static double length(kado_vec2 a)
{
    return sqrt(a.x * a.x + a.y * a.y);
}

static kado_vec2 unit(kado_vec2 a)
{
    double size = length(a);
    if (size == 0) /* it has no direction ja: 向きがない */
        return a;
    return (kado_vec2){a.x / size, a.y / size};
}

static double dot(kado_vec2 a, kado_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->hero = (kado_vec2){100, 100};
    s->guard = (kado_vec2){200, 200};
    s->facing = (kado_vec2){0.8, 0.6};
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)report;
    kado_vec2 way = unit(input->arrows);
    s->velocity = kado_scale(way, SPEED);
    s->hero = kado_add(s->hero, kado_scale(s->velocity, dt));

    kado_vec2 to_hero = kado_sub(s->hero, s->guard);
    bool in_front = dot(to_hero, s->facing) > 0;
    if (in_front && length(to_hero) < 150) {
        s->facing = unit(to_hero);
        s->guard = kado_add(s->guard, kado_scale(s->facing, 60 * dt));
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_circle(canvas, (kado_circle){s->hero, 12}, kado_fill(KADO_BLUE));
    kado_draw_circle(canvas, (kado_circle){s->guard, 12}, kado_fill(KADO_ORANGE));
    kado_vec2 nose = kado_add(s->guard, kado_scale(s->facing, 40));
    kado_draw_arrow(canvas, s->guard, nose, kado_stroke(KADO_ORANGE, 3));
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
