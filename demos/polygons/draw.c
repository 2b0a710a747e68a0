/* Each axis is drawn out at the rim, as a wall on which both shapes cast their shadows. */
#include "polygons.h"

#include <math.h>

#define RIM 196.0       /* px from the middle of the field to each axis */
#define HALF_AXIS 150.0 /* px */
#define PARALLEL 1e-9   /* the sine of an angle that counts as none */

static const kado_vec2 MIDDLE = {SIDE / 2, SIDE / 2};
static const kado_ink INKS[] = {[A] = KADO_BLUE, [B] = KADO_GREEN};

/* The point that is so far along an axis, and so far outside its place at the rim. */
static kado_vec2 on_axis(kado_vec2 axis, double along, double outside)
{
    kado_vec2 out = kado_perpendicular(axis);
    double side = out.y > -0.9 ? 1 : -1; /* the top is the verdict's */
    return kado_add_scaled(kado_add_scaled(MIDDLE, axis, along - kado_dot(MIDDLE, axis)), out,
                           side * (RIM + outside));
}

static void draw_axis(const kado_state *s, kado_vec2 axis, bool lit, kado_canvas *canvas)
{
    double middle = kado_dot(MIDDLE, axis), width = lit ? 7 : 4, fade = lit ? 0 : 0.6;
    kado_draw_line(canvas, on_axis(axis, middle - HALF_AXIS, 0),
                   on_axis(axis, middle + HALF_AXIS, 0),
                   (kado_pen){lit ? KADO_BLACK : KADO_GRAY, .width = lit ? 2 : 1, .fade = fade});
    for (int i = A; i < SHAPES; i++) {
        kado_shadow shadow = shadow_on(axis, i == A ? &s->a : &s->b);
        double outside = (i == A ? -1 : 1) * (width / 2 + 1.5);
        kado_draw_line(canvas, on_axis(axis, shadow.min, outside),
                       on_axis(axis, shadow.max, outside), (kado_pen){INKS[i], width, fade});
    }
}

/* Parallel edges share an axis, which is drawn once. */
static void draw_other_axes(const kado_state *s, kado_canvas *canvas)
{
    for (int edge = 0; edge < s->a.count + s->b.count; edge++) {
        kado_vec2 axis = edge_axis(&s->a, &s->b, edge);
        bool drawn = fabs(kado_cross(axis, s->answer.axis)) < PARALLEL;
        for (int earlier = 0; earlier < edge; earlier++)
            drawn |= fabs(kado_cross(axis, edge_axis(&s->a, &s->b, earlier))) < PARALLEL;
        if (!drawn)
            draw_axis(s, axis, false, canvas);
    }
}

/* The gap or the overlap, as a band of light from the axis across the field. */
static void draw_deciding_axis(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 axis = s->answer.axis;
    Meeting m = meeting_of(s);
    kado_vec2 band[] = {on_axis(axis, m.end, 0), on_axis(axis, m.start, 0),
                        on_axis(axis, m.start, -1.8 * RIM), on_axis(axis, m.end, -1.8 * RIM)};
    kado_draw_polygon(canvas, band, 4,
                      s->answer.hit ? kado_tint(KADO_PURPLE, 0.16) : kado_tint(KADO_YELLOW, 0.45));
    kado_draw_line(canvas, band[0], band[3], kado_dashes(INKS[m.a_first ? A : B]));
    kado_draw_line(canvas, band[1], band[2], kado_dashes(INKS[m.a_first ? B : A]));
    draw_axis(s, axis, true, canvas);
}

/* B's shortest way out, and where that would leave it. */
static void draw_way_out(const kado_state *s, kado_canvas *canvas)
{
    double way = meeting_of(s).a_first ? s->answer.depth : -s->answer.depth;
    Shape out = s->shapes[B];
    out.center = kado_add_scaled(out.center, s->answer.axis, way);
    kado_polygon ghost = shape_polygon(out);
    kado_draw_polygon(canvas, ghost.vertices, ghost.count, (kado_pen){KADO_PURPLE, 1.5, 0.4});
    kado_draw_arrow(canvas, s->shapes[B].center, out.center, kado_stroke(KADO_PURPLE, 3));
}

static void draw_shape(const kado_state *s, int which, kado_canvas *canvas)
{
    const kado_polygon *polygon = which == A ? &s->a : &s->b, *other = which == A ? &s->b : &s->a;
    Shape shape = s->shapes[which];
    kado_ink ink = INKS[which];
    kado_circle knob = {shape_knob(shape), KNOB_RADIUS};
    kado_draw_polygon(canvas, polygon->vertices, polygon->count, kado_tint(ink, 0.3));
    kado_draw_polygon(canvas, polygon->vertices, polygon->count, kado_stroke(ink, 3));
    kado_draw_line(canvas, shape.center, knob.center, (kado_pen){ink, 1.5, 0.5});
    kado_draw_circle(canvas, (kado_circle){shape.center, 3}, kado_fill(ink));
    kado_draw_circle(canvas, knob,
                     kado_fill(s->held == KNOB && s->chosen == which ? ink : KADO_PAPER));
    kado_draw_circle(canvas, knob, kado_stroke(ink, 3));
    if (s->test == BOUNDS)
        kado_draw_box(canvas, kado_polygon_bounds(polygon), kado_stroke(KADO_ACCENT, 2.5));
    for (int i = 0; s->test == VERTICES && i < polygon->count; i++) {
        bool inside = point_inside(polygon->vertices[i], other);
        kado_draw_circle(canvas, (kado_circle){polygon->vertices[i], inside ? 8 : 6},
                         inside ? kado_fill(KADO_ACCENT) : kado_stroke(KADO_ACCENT, 2.5));
    }
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text sizes[] = {{"gap {.1}", "すき間 {.1}"}, {"overlap {.1}", "重なり {.1}"}};
    static const kado_text right[] = {{"no hit", "当たっていない"}, {"HIT", "HIT (当たり)"}};
    static const kado_text wrong[] = {{"no hit: missed!", "当たりを見逃した!"},
                                      {"HIT, but apart!", "離れているのに HIT!"}};
    kado_ink ink = s->fooled ? KADO_ORANGE : s->answer.hit ? KADO_PURPLE : KADO_GRAY;
    kado_draw_headline(canvas, (kado_vec2){SIDE / 2, 30}, ink,
                       (s->fooled ? wrong : right)[s->answer.hit], KADO_NO_NUMBERS);
    if (s->test == VERTICES)
        return;
    Meeting m = meeting_of(s);
    kado_draw_label(canvas, on_axis(s->answer.axis, (m.end + m.start) / 2, -48), KADO_BLACK,
                    sizes[s->answer.hit], KADO_NUMBERS(fabs(m.end - m.start)));
}

void polygons_draw(const kado_state *s, kado_canvas *canvas)
{
    if (s->test == SAT)
        draw_other_axes(s, canvas);
    if (s->test == BOUNDS)
        draw_axis(s, kado_perpendicular(s->answer.axis), false, canvas);
    if (s->test != VERTICES)
        draw_deciding_axis(s, canvas);
    draw_shape(s, A, canvas);
    draw_shape(s, B, canvas);
    if (s->test == SAT && s->answer.hit)
        draw_way_out(s, canvas);
    draw_words(s, canvas);
}
