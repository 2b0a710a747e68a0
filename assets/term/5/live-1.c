#include <kado/lesson.h>

#define SIDE 400.0 /* px */

/* min is the top left corner, and max the bottom right. ja: min が左上、max が右下の角。 */
static const kado_aabb BEAM = {{80, 290}, {320, 310}};

struct kado_state {
    kado_aabb hero;
};

static bool inside(double x, double y, kado_aabb b)
{
    return b.min.x <= x && x <= b.max.x && b.min.y <= y && y <= b.max.y;
}

static bool has_corner_in(kado_aabb a, kado_aabb b)
{
    return inside(a.min.x, a.min.y, b) || inside(a.max.x, a.min.y, b) ||
           inside(a.min.x, a.max.y, b) || inside(a.max.x, a.max.y, b);
}

/* Wrong: it misses a cross. ja: 誤った例: 十字を見逃す。 */
static bool touch(kado_aabb a, kado_aabb b)
{
    return has_corner_in(a, b) || has_corner_in(b, a);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)dt, (void)report;
    s->hero = kado_aabb_around(input->pointer, (kado_vec2){56, 56});
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, BEAM, kado_fill(touch(s->hero, BEAM) ? KADO_ORANGE : KADO_GRAY));
    kado_draw_sprite(canvas, "character", s->hero);
    kado_draw_box(canvas, s->hero, kado_stroke(KADO_BLUE, 2));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Hit tests", "当たり判定"}, .field = {SIDE, SIDE},
    .game = true, .uses_pointer = true,
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
