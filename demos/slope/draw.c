/* The slope, the block and the forces on it. The view follows a block that slides far. */
#include "slope.h"

#include <math.h>

#define GROUND_Y 340.0
#define FOOT_X 390.0        /* until the view moves */
#define LAST_X 560.0        /* of the block on the screen */
#define HALF_BLOCK 18.0     /* px */
#define WEIGHT_LENGTH 130.0 /* of its arrow, px */
#define MARK_SPACING 100.0  /* along the way, px */

static kado_vec2 downhill(Surface surface)
{
    return (kado_vec2){surface.cos, surface.sin};
}

static kado_vec2 outward(Surface surface)
{
    return (kado_vec2){surface.sin, -surface.cos};
}

/* The point of the surface that is `distance` along the block's way. */
static kado_vec2 along_the_way(const kado_state *s, double distance)
{
    kado_vec2 foot = {fmin(FOOT_X, LAST_X - (s->block.s - SLOPE_LENGTH)), GROUND_Y};
    Surface surface = surface_under((Block){distance, 0}, s->slope);
    return kado_add_scaled(foot, downhill(surface), distance - SLOPE_LENGTH);
}

kado_circle slope_focus(const kado_state *s)
{
    kado_vec2 up = outward(surface_under(s->block, s->slope));
    return (kado_circle){kado_add_scaled(along_the_way(s, s->block.s), up, HALF_BLOCK), HALF_BLOCK};
}

static void draw_ground(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 foot = along_the_way(s, SLOPE_LENGTH), top = along_the_way(s, -1.5 * HALF_BLOCK);
    kado_pen edge = kado_stroke(KADO_GRAY, 2.5);
    kado_draw_box(canvas, (kado_aabb){{0, GROUND_Y}, {FIELD_WIDTH, FIELD_HEIGHT}},
                  kado_fill(KADO_FAINT));
    kado_draw_line(canvas, (kado_vec2){0, GROUND_Y}, (kado_vec2){FIELD_WIDTH, GROUND_Y}, edge);
    if (foot.x > 0) {
        kado_vec2 wedge[] = {top, foot, {top.x, GROUND_Y}};
        kado_draw_polygon(canvas, wedge, 3, kado_fill(KADO_FAINT));
        kado_draw_polygon(canvas, wedge, 3, edge);
    }
    double nearest = floor(s->block.s / MARK_SPACING);
    for (int i = -7; i <= 7; i++) {
        double distance = (nearest + i) * MARK_SPACING;
        kado_vec2 mark = along_the_way(s, distance);
        kado_vec2 up = outward(surface_under((Block){distance, 0}, s->slope));
        if (distance >= 0)
            kado_draw_line(canvas, mark, kado_add_scaled(mark, up, -8), edge);
    }
}

/* The force is given as a share of the weight. Its name goes just past the arrow's tip. */
static void draw_force(kado_canvas *canvas, kado_vec2 from, kado_vec2 force, kado_pen pen,
                       kado_text name, kado_vec2 label_offset)
{
    kado_vec2 tip = kado_add_scaled(from, force, WEIGHT_LENGTH);
    if (kado_length(force) < 0.01)
        return;
    kado_draw_arrow(canvas, from, tip, pen);
    kado_draw_label(canvas, kado_add(tip, label_offset), pen.ink, name, KADO_NO_NUMBERS);
}

/* The two parts of the weight are no further forces, so they are drawn thin. */
static void draw_parts_of_weight(Surface under, kado_vec2 center, kado_canvas *canvas)
{
    kado_vec2 along = kado_scale(downhill(under), under.sin);
    kado_vec2 across = kado_scale(outward(under), -under.cos);
    kado_vec2 weight_tip = {center.x, center.y + WEIGHT_LENGTH};
    kado_pen pen = kado_dashes(KADO_GRAY);
    kado_draw_line(canvas, kado_add_scaled(center, along, WEIGHT_LENGTH), weight_tip, pen);
    kado_draw_line(canvas, kado_add_scaled(center, across, WEIGHT_LENGTH), weight_tip, pen);
    draw_force(canvas, center, along, kado_stroke(KADO_GRAY, 1.5),
               (kado_text)KADO_SYMBOLS("mg sin θ"), (kado_vec2){66, -4});
    draw_force(canvas, center, across, kado_stroke(KADO_GRAY, 1.5),
               (kado_text)KADO_SYMBOLS("mg cos θ"), (kado_vec2){-64, -30});
}

/* A free-body diagram: the three bold arrows add up to the block's acceleration. */
static void draw_forces(const kado_state *s, kado_vec2 center, kado_canvas *canvas)
{
    Surface under = surface_under(s->block, s->slope);
    if (under.g == 0)
        return;
    double friction = s->method == COULOMB
                          ? under.sin - coulomb_acceleration(s->block, under) / under.g
                          : s->drag / under.g;
    draw_force(canvas, center, (kado_vec2){0, 1}, kado_stroke(KADO_BLACK, 4),
               (kado_text){"weight mg", "重力 mg"}, (kado_vec2){0, 16});
    draw_force(canvas, center, kado_scale(outward(under), under.cos), kado_stroke(KADO_GREEN, 4),
               (kado_text){"normal force N", "垂直抗力 N"}, (kado_vec2){0, -16});
    draw_force(canvas, center, kado_scale(downhill(under), -friction), kado_stroke(KADO_PURPLE, 4),
               s->method == COULOMB ? (kado_text){"friction", "摩擦力"}
                                    : (kado_text){"drag", "抵抗"},
               (kado_vec2){-36, -30});
    if (under.sin > 0)
        draw_parts_of_weight(under, center, canvas);
}

/* All in the run's own ink, since two runs that are laid over each other may differ in angle. */
static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text level = {"on the level", "水平面"}, angle = KADO_SYMBOLS("θ = {.1}°");
    static const kado_text holds = KADO_SYMBOLS("tan θ = {.3} ≤ {} = μ"),
                           slips = KADO_SYMBOLS("tan θ = {.3} > {} = μ"),
                           weightless = {"no gravity, so no force", "重力がないので、力もない"};
    const double x = 470;
    Surface ramp = s->slope;
    bool on_ramp = s->block.s < SLOPE_LENGTH;
    kado_draw_headline(canvas, (kado_vec2){x, 30}, KADO_ACCENT, on_ramp ? angle : level,
                       KADO_NUMBERS(s->angle));
    if (on_ramp || ramp.g == 0)
        kado_draw_label(canvas, (kado_vec2){x, 72}, KADO_ACCENT,
                        ramp.g == 0                                   ? weightless
                        : coulomb_acceleration((Block){0}, ramp) == 0 ? holds
                                                                      : slips,
                        KADO_NUMBERS(ramp.sin / ramp.cos, ramp.mu));
    kado_draw_label(canvas, (kado_vec2){x, 106}, KADO_ACCENT,
                    s->block.v > 0 ? (kado_text){"sliding at {.1} px/s", "速さ {.1} px/s"}
                                   : (kado_text){"at rest", "静止"},
                    KADO_NUMBERS(s->block.v));
    if (s->block.s > 0 && s->was_held && s->tilt_rate > 0)
        kado_draw_label(canvas, (kado_vec2){x, 140}, KADO_ACCENT,
                        (kado_text){"began to slide at {.1}°", "{.1}° ですべり始めた"},
                        KADO_NUMBERS(s->slip_angle));
}

void slope_draw(const kado_state *s, kado_canvas *canvas)
{
    Surface under = surface_under(s->block, s->slope);
    kado_vec2 center = slope_focus(s).center;
    kado_vec2 ahead = kado_scale(downhill(under), HALF_BLOCK);
    kado_vec2 up = kado_scale(outward(under), HALF_BLOCK);
    kado_vec2 front = kado_add(center, ahead), back = kado_sub(center, ahead);
    kado_vec2 corners[] = {kado_add(front, up), kado_sub(front, up), kado_sub(back, up),
                           kado_add(back, up)};
    draw_ground(s, canvas);
    kado_draw_polygon(canvas, corners, 4, kado_tint(KADO_ACCENT, 0.35));
    kado_draw_polygon(canvas, corners, 4, kado_stroke(KADO_ACCENT, 3));
    draw_words(s, canvas);
    draw_forces(s, center, canvas);
}
