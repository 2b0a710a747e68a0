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

static void draw_force(kado_canvas *canvas, kado_vec2 from, kado_vec2 force, kado_ink ink,
                       kado_text name, kado_vec2 label_offset)
{
    kado_vec2 tip = kado_add_scaled(from, force, WEIGHT_LENGTH);
    if (kado_length(force) < 0.01)
        return;
    kado_draw_arrow(canvas, from, tip, kado_stroke(ink, 3.5));
    kado_draw_label(canvas, kado_add(tip, label_offset), ink, name, KADO_NO_NUMBERS);
}

/* As shares of the weight. */
static void draw_forces(const kado_state *s, kado_vec2 center, kado_canvas *canvas)
{
    Surface under = surface_under(s->block, s->slope);
    kado_vec2 along = kado_scale(downhill(under), under.sin);
    kado_vec2 across = kado_scale(outward(under), -under.cos);
    kado_vec2 weight_tip = {center.x, center.y + WEIGHT_LENGTH};
    if (under.g == 0)
        return;
    draw_force(canvas, center, (kado_vec2){0, 1}, KADO_BLACK, (kado_text)KADO_SYMBOLS("g"),
               (kado_vec2){18, 0});
    if (under.sin > 0) {
        kado_draw_line(canvas, kado_add_scaled(center, along, WEIGHT_LENGTH), weight_tip,
                       kado_dashes(KADO_GRAY));
        kado_draw_line(canvas, kado_add_scaled(center, across, WEIGHT_LENGTH), weight_tip,
                       kado_dashes(KADO_GRAY));
        draw_force(canvas, center, along, KADO_GREEN, (kado_text)KADO_SYMBOLS("g sin θ"),
                   (kado_vec2){70, -12});
        draw_force(canvas, center, across, KADO_GRAY, (kado_text)KADO_SYMBOLS("g cos θ"),
                   (kado_vec2){-50, 12});
    }
    if (s->method == COULOMB) {
        double friction = under.sin - coulomb_acceleration(s->block, under) / under.g;
        draw_force(canvas, center, kado_scale(downhill(under), -friction), KADO_PURPLE,
                   (kado_text){"friction", "摩擦力"}, (kado_vec2){-24, -36});
    }
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    const double x = 440;
    double tan = s->slope.sin / s->slope.cos;
    bool holds = coulomb_acceleration((Block){0}, s->slope) == 0;
    kado_draw_headline(canvas, (kado_vec2){x, 64}, KADO_BLACK, (kado_text)KADO_SYMBOLS("θ = {.1}°"),
                       KADO_NUMBERS(s->angle));
    kado_draw_label(canvas, (kado_vec2){x, 106}, KADO_BLACK,
                    holds ? (kado_text)KADO_SYMBOLS("tan θ = {.3} ≤ μ")
                          : (kado_text)KADO_SYMBOLS("tan θ = {.3} > μ"),
                    KADO_NUMBERS(tan));
    if (s->block.s > 0 && s->tilt_rate > 0)
        kado_draw_label(canvas, (kado_vec2){x, 178}, KADO_ACCENT,
                        (kado_text){"slid at {.1}°", "{.1}° ですべり始めた"},
                        KADO_NUMBERS(s->slip_angle));
    kado_draw_label(canvas, (kado_vec2){x, 142}, KADO_ACCENT,
                    s->block.v > 0 ? (kado_text){"sliding at {.1} px/s", "速さ {.1} px/s"}
                                   : (kado_text){"at rest", "静止"},
                    KADO_NUMBERS(s->block.v));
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
