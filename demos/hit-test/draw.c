#include "hit_test.h"

#include <math.h>

#define SQUARE 10      /* px, of the graph paper */
#define ROOMY 22.0     /* px: any nearer, and the triangle's labels would hide the shapes */
#define LABEL_GAP 4.0  /* px */
#define DOT_RADIUS 1.5 /* px, of a point or a corner */

static void draw_paper(bool hit, kado_canvas *canvas)
{
    kado_pen rule = {KADO_FAINT, .width = 1, .fade = 0.4};
    if (hit)
        kado_draw_box(canvas, FIELD, kado_tint(KADO_YELLOW, 0.25));
    for (int i = SQUARE; i < FIELD.max.x; i += SQUARE) {
        kado_draw_line(canvas, (kado_vec2){i, 0}, (kado_vec2){i, FIELD.max.y}, rule);
        kado_draw_line(canvas, (kado_vec2){0, i}, (kado_vec2){FIELD.max.x, i}, rule);
    }
}

/* A circle, or a box if the radius is 0. Returns the box around it. */
static kado_aabb draw_shape(kado_vec2 at, double radius, kado_vec2 size, kado_ink ink,
                            kado_canvas *canvas)
{
    kado_aabb box =
        radius > 0 ? kado_circle_bounds((kado_circle){at, radius}) : kado_aabb_at(at, size);
    kado_draw_box(canvas, box, (kado_pen){ink, .fade = 0.75, .round = radius});
    kado_draw_box(canvas, box, (kado_pen){ink, .width = 3, .round = radius});
    kado_draw_circle(canvas, (kado_circle){at, 1}, kado_fill(ink));
    return box;
}

static void draw_triangle(kado_vec2 from, kado_vec2 to, kado_canvas *canvas)
{
    static const kado_text d_is = KADO_SYMBOLS("d = {.1}");
    static const kado_text dx_is = KADO_SYMBOLS("dx = {g}"), dy_is = KADO_SYMBOLS("dy = {g}");
    kado_vec2 knee = {to.x, from.y}, d = kado_sub(to, from), middle = kado_add_scaled(from, d, 0.5);
    kado_draw_line(canvas, from, knee, kado_dashes(KADO_BLACK));
    kado_draw_line(canvas, knee, to, kado_dashes(KADO_BLACK));
    kado_draw_line(canvas, from, to, kado_stroke(KADO_PURPLE, 3));
    if (kado_length(d) < ROOMY)
        return;
    kado_vec2 out = {copysign(LABEL_GAP, d.x), copysign(LABEL_GAP, -d.y)}; /* toward the knee */
    kado_vec2 by_dx = {middle.x, knee.y + out.y}, by_dy = {knee.x + 3 * out.x, middle.y};
    kado_draw_label(canvas, kado_add_scaled(middle, out, -1.5), KADO_PURPLE, d_is,
                    KADO_NUMBERS(kado_length(d)));
    kado_draw_label(canvas, by_dx, KADO_BLACK, dx_is, KADO_NUMBERS(fabs(d.x)));
    kado_draw_label(canvas, by_dy, KADO_BLACK, dy_is, KADO_NUMBERS(fabs(d.y)));
}

/* A corner is filled if it is inside the other box. */
static void draw_corners(Box box, Box other, Touching touching, kado_canvas *canvas)
{
    for (int i = 0; i < 4; i++) {
        kado_vec2 corner = {i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top};
        bool inside = point_in_box(corner.x, corner.y, other, touching);
        kado_circle dot = {corner, DOT_RADIUS};
        kado_draw_circle(canvas, dot, kado_fill(inside ? KADO_ORANGE : KADO_PAPER));
        kado_draw_circle(canvas, dot, kado_stroke(KADO_BLACK, 2));
    }
}

/* The interval that a box covers on each axis, as bars `inset` px from the top and the left. */
static void draw_shadows(kado_aabb box, double inset, kado_ink ink, kado_canvas *canvas)
{
    kado_pen guide = {ink, .width = 1, .fade = 0.5}, bar = kado_stroke(ink, 6);
    kado_vec2 low = box.min, high = box.max;
    kado_draw_line(canvas, (kado_vec2){low.x, inset}, low, guide);
    kado_draw_line(canvas, (kado_vec2){high.x, inset}, (kado_vec2){high.x, low.y}, guide);
    kado_draw_line(canvas, (kado_vec2){inset, low.y}, low, guide);
    kado_draw_line(canvas, (kado_vec2){inset, high.y}, (kado_vec2){low.x, high.y}, guide);
    kado_draw_line(canvas, (kado_vec2){low.x, inset}, (kado_vec2){high.x, inset}, bar);
    kado_draw_line(canvas, (kado_vec2){inset, low.y}, (kado_vec2){inset, high.y}, bar);
}

/* A place for a shape's name. A wide box has it near its left end, which the numbers describe. */
static kado_vec2 beside(kado_aabb box, bool under)
{
    return (kado_vec2){fmin(kado_aabb_center(box).x, box.min.x + RADIUS_B),
                       under ? box.max.y + LABEL_GAP : box.min.y - LABEL_GAP};
}

void hit_test_draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text verdicts[] = {{"no hit", "当たっていない"}, {"HIT", "HIT (当たり)"}};
    static const kado_text a_is = KADO_SYMBOLS("A ({g}, {g})"), b_is = KADO_SYMBOLS("B ({g}, {g})");
    bool round_a = s->test == CIRCLES || s->test == CIRCLE_BOX;
    double radius_b = s->test == CIRCLES ? RADIUS_B : s->test == POINT ? DOT_RADIUS : 0;
    draw_paper(s->hit, canvas);
    kado_aabb a = draw_shape(s->a, round_a ? RADIUS_A : 0, s->size_a, KADO_BLUE, canvas);
    kado_aabb b = draw_shape(s->b, radius_b, s->size_b, KADO_GREEN, canvas);
    if (round_a) {
        draw_triangle(s->a, s->test == CIRCLE_BOX ? kado_nearest_point(s->a, b) : s->b, canvas);
    } else if (s->test == CORNERS) {
        draw_corners(box_at(s->a, s->size_a), box_at(s->b, s->size_b), s->touching, canvas);
        draw_corners(box_at(s->b, s->size_b), box_at(s->a, s->size_a), s->touching, canvas);
    } else {
        draw_shadows(a, 1.5, KADO_BLUE, canvas);
        draw_shadows(s->test == POINT ? (kado_aabb){s->b, s->b} : b, 4, KADO_GREEN, canvas);
    }

    bool a_lower = s->a.y >= s->b.y;
    kado_draw_label(canvas, beside(a, a_lower), KADO_BLUE, a_is, KADO_NUMBERS(s->a.x, s->a.y));
    kado_draw_label(canvas, beside(b, !a_lower), KADO_GREEN, b_is, KADO_NUMBERS(s->b.x, s->b.y));
    if (s->pinned)
        kado_draw_label(canvas, (kado_vec2){FIELD.max.x, 0}, KADO_BLUE,
                        (kado_text){"A is pinned: click to free it", "A を固定中 (クリックで解除)"},
                        KADO_NO_NUMBERS);
    kado_draw_headline(canvas, (kado_vec2){FIELD.max.x / 2, FIELD.max.y - 9},
                       s->hit ? KADO_ORANGE : KADO_GRAY, verdicts[s->hit], KADO_NO_NUMBERS);
}
