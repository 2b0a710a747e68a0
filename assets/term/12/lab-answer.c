/* A block on a slope. ja: 斜面の上の箱。 */
#include <kado/lesson.h>
#include <kado/rotation.h>

#define G 1800.0 /* px/s² */
#define K 6.0    /* the spring's stiffness ja: ばね定数 */

struct kado_state {
    double angle; /* degrees ja: 度 */
    double mu;    /* friction ja: 摩擦係数 */
    double s, v;  /* down the slope ja: 斜面を下る向きが正 */
};

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    if (input->pressed)
        s->v += 400;
    kado_vec2 down = kado_rotation(s->angle); /* (cos θ, sin θ) */
    double pull = G * down.y - K * s->s;
    s->v += pull * dt;
    double most = s->mu * G * down.x * dt; /* μ·N·Δt */
    s->v -= kado_clamp(s->v, -most, most);
    s->s += s->v * dt;
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 top = {60, 60}, down = kado_rotation(s->angle);
    kado_vec2 block = kado_add_scaled(top, down, s->s);
    kado_draw_line(canvas, top, kado_add_scaled(top, down, 700), kado_stroke(KADO_GRAY, 3));
    double least = G * (down.y - s->mu * down.x) / K;
    double greatest = G * (down.y + s->mu * down.x) / K;
    kado_draw_line(canvas, kado_add_scaled(top, down, least), kado_add_scaled(top, down, greatest),
                   kado_stroke(KADO_YELLOW, 40));
    if (s->v == 0)
        kado_draw_text(canvas, (kado_vec2){330, 20}, 30, kado_fill(KADO_BLACK), "s = %.1f", s->s);
    kado_draw_line(canvas, top, block, kado_stroke(KADO_ORANGE, 6));
    kado_draw_circle(canvas, (kado_circle){block, 14}, kado_fill(KADO_BLUE));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Slope", "斜面"}, .field = {600, 400}, .uses_button = true,
    .params = {
        {"angle", {"Angle", "角度"}, "°", KADO_AT(angle), .max = 40, .initial = 30, .featured = true},
        {"mu", {"μ", "μ"}, "", KADO_AT(mu), .max = 1, .initial = 0.3, .featured = true},
    },
    .probes = {{"s", {"s", "s"}, "px", KADO_AT(s)}, {"v", {"v", "v"}, "px/s", KADO_AT(v)}},
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
