/* Do two polygons touch? ja: 2 つの多角形は触れているか。 */
#include <kado/lesson.h>
#include <kado/rotation.h>
#include <math.h>

static const kado_polygon A = {3, {{200, 110}, {380, 290}, {120, 190}}};
static const kado_polygon BAR = {4, {{-70, -20}, {70, -20}, {70, 20}, {-70, 20}}};

struct kado_state {
    double angle; /* degrees ja: 度 */
    kado_polygon b;
    bool hit;
};

static double overlap_on(kado_vec2 axis, const kado_polygon *b)
{
    kado_shadow p = kado_polygon_shadow(&A, axis), q = kado_polygon_shadow(b, axis);
    return fmin(p.max - q.min, q.max - p.min);
}

static bool touches(const kado_polygon *b)
{
    for (int i = 0; i < A.count; i++)
        if (overlap_on(kado_polygon_normal(&A, i), b) < 0)
            return false;
    return true;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->angle += 90 * input->arrows.x * dt;
    kado_vec2 at = input->pointing ? input->pointer : (kado_vec2){400, 150};
    s->b = kado_polygon_placed(&BAR, at, kado_rotation(s->angle));
    s->hit = touches(&s->b);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_pen pen = kado_tint(s->hit ? KADO_ORANGE : KADO_BLUE, 0.6);
    kado_draw_polygon(canvas, A.vertices, A.count, pen);
    kado_draw_polygon(canvas, s->b.vertices, s->b.count, pen);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Polygons", "多角形"}, .field = {600, 400},
    .uses_pointer = true, .uses_arrows = true,
    .probes = {{"hit", {"Hit", "当たり"}, .at = KADO_AT(hit)}},
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
