/* A block on a slope. ja: 斜面の上の箱。 */
#include <kado/lesson.h>
#include <kado/rotation.h>

#define G 1800.0 /* px/s² */

struct kado_state {
    double angle; /* degrees ja: 度 */
    double s, v;  /* down the slope ja: 斜面を下る向きが正 */
};

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_vec2 down = kado_rotation(s->angle); /* (cos θ, sin θ) */
    double pull = G * down.y;
    s->v += pull * dt;
    s->v *= 0.98; /* wrong on purpose ja: わざと誤った例 */
    s->s += s->v * dt;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 top = {60, 60}, down = kado_rotation(s->angle);
    kado_vec2 block = kado_add_scaled(top, down, s->s);
    kado_draw_line(canvas, top, kado_add_scaled(top, down, 700), kado_stroke(KADO_GRAY, 3));
    kado_draw_circle(canvas, (kado_circle){block, 14}, kado_fill(KADO_BLUE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Slope", "斜面"}, .field = {600, 400},
    .params = {
        {"angle", {"Angle", "角度"}, "°", KADO_AT(angle), .max = 40, .initial = 5, .featured = true},
    },
    .probes = {{"s", {"s", "s"}, "px", KADO_AT(s)}, {"v", {"v", "v"}, "px/s", KADO_AT(v)}},
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
