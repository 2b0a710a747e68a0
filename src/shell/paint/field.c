/* The canvas's shapes and pictures. */
#include "field.h"

#define ARROW_SCALE 0.006 /* of the field's width, at a speed of 1 */
#define LONGEST_ARROW 0.3 /* of the field's width */
#define TRAIL_SECONDS 2.0
#define BOUNCE_SECONDS 0.6 /* that a bounce's diagram stays */
enum { TRAIL_DOTS = 400 };

double field_scale(const kado_canvas *canvas)
{
    return canvas->rect.w / canvas->run->setup.lesson->field.x;
}

kado_vec2 field_to_screen(const kado_canvas *canvas, kado_vec2 point)
{
    return kado_add_scaled((kado_vec2){canvas->rect.x, canvas->rect.y}, point, field_scale(canvas));
}

kado_vec2 field_from_screen(Rect rect, kado_vec2 field, kado_vec2 point)
{
    return kado_scale(kado_sub(point, (kado_vec2){rect.x, rect.y}), field.x / rect.w);
}

static Rect box_to_screen(const kado_canvas *canvas, kado_aabb box)
{
    kado_vec2 min = field_to_screen(canvas, box.min), max = field_to_screen(canvas, box.max);
    return (Rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

static kado_pen pen_to_screen(const kado_canvas *canvas, kado_pen pen)
{
    pen.ink = pen.ink == KADO_ACCENT ? canvas->accent : pen.ink;
    pen.round *= field_scale(canvas);
    pen.width *= canvas->wordless ? 0.5 : 1;
    return pen;
}

void kado_draw_background(kado_canvas *canvas, kado_color color)
{
    double on_light = theme_contrast(color, theme_of(false)->inks[KADO_BLACK]);
    double on_dark = theme_contrast(color, theme_of(true)->inks[KADO_BLACK]);
    canvas->painter->theme = theme_of(on_dark > on_light);
    paint_swatch(canvas->painter, rect_inset(canvas->rect, -1, -1), 0, color);
}

void kado_draw_circle(kado_canvas *canvas, kado_circle circle, kado_pen pen)
{
    kado_circle disc = {field_to_screen(canvas, circle.center),
                        circle.radius * field_scale(canvas)};
    paint_disc(canvas->painter, disc, pen_to_screen(canvas, pen));
}

void kado_draw_box(kado_canvas *canvas, kado_aabb box, kado_pen pen)
{
    paint_box(canvas->painter, box_to_screen(canvas, box), pen_to_screen(canvas, pen));
}

void kado_draw_line(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    paint_line(canvas->painter, field_to_screen(canvas, from), field_to_screen(canvas, to),
               pen_to_screen(canvas, pen));
}

void kado_draw_arrow(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    paint_arrow(canvas->painter, field_to_screen(canvas, from), field_to_screen(canvas, to),
                pen_to_screen(canvas, pen));
}

void kado_draw_sweep(kado_canvas *canvas, kado_circle circle, kado_vec2 move, kado_pen pen)
{
    pen = pen_to_screen(canvas, pen);
    pen.width = 2 * circle.radius * field_scale(canvas);
    paint_line(canvas->painter, field_to_screen(canvas, circle.center),
               field_to_screen(canvas, kado_add(circle.center, move)), pen);
}

void kado_draw_sprite(kado_canvas *canvas, const char *name, kado_aabb box)
{
    Path path = path_print("%s/sprites/%s.png", canvas->run->setup.assets.text, name);
    const SDL_Surface *image = gallery_get(canvas->gallery, path.text)->image;
    if (image) {
        gallery_draw(canvas->gallery, canvas->painter, image, box_to_screen(canvas, box));
        return;
    }
    kado_draw_box(canvas, box, kado_dashes(KADO_PURPLE));
    kado_draw_label(canvas, kado_aabb_center(box), KADO_PURPLE,
                    (kado_text){"no sprite", "画像なし"}, KADO_NO_NUMBERS);
}

void kado_draw_picture(kado_canvas *canvas, const char *sprite, kado_aabb box)
{
    const SDL_Surface *image = gallery_get(canvas->gallery, canvas->run->setup.picture.text)->image;
    if (!image) {
        kado_draw_sprite(canvas, sprite, box);
        return;
    }
    Rect fitted = rect_fit(box_to_screen(canvas, box), (kado_vec2){image->w, image->h});
    gallery_draw(canvas->gallery, canvas->painter, image, fitted);
}

kado_vec2 field_arrow_tip(kado_ball ball, kado_vec2 field)
{
    double share = fmin(ARROW_SCALE * sqrt(kado_length(ball.velocity)), LONGEST_ARROW);
    kado_vec2 way = kado_direction((kado_vec2){0, 0}, ball.velocity);
    return kado_add_scaled(ball.position, way, ball.radius + share * field.x);
}

kado_vec2 field_arrow_velocity(kado_ball ball, kado_vec2 field, kado_vec2 tip)
{
    double root = fmax(0, kado_distance(ball.position, tip) - ball.radius) / field.x / ARROW_SCALE;
    return kado_scale(kado_direction(ball.position, tip), root * root);
}

void kado_draw_velocity(kado_canvas *canvas, kado_ball ball)
{
    if (!canvas->vectors)
        return;
    kado_vec2 tip = field_arrow_tip(ball, canvas->run->setup.lesson->field);
    kado_vec2 rim = kado_add_scaled(ball.position, kado_normalize(ball.velocity), ball.radius);
    if (canvas->handles)
        paint_disc(canvas->painter, (kado_circle){field_to_screen(canvas, tip), 13},
                   kado_stroke(canvas->accent, 1.5));
    if (kado_length_squared(ball.velocity) > 0)
        kado_draw_arrow(canvas, rim, tip, kado_stroke(KADO_BLACK, 3));
}

void kado_draw_trail(kado_canvas *canvas)
{
    const Run *run = canvas->run;
    int x = probe_find(run->setup.lesson, "x"), y = probe_find(run->setup.lesson, "y");
    if (!canvas->trails || x == NOT_FOUND || y == NOT_FOUND)
        return;
    int64_t steps = (int64_t)fmax(8, TRAIL_SECONDS / run_dt(run)), stride = 1 + steps / TRAIL_DOTS;
    for (int64_t step = (run->now.step - steps) / stride * stride; step < run->now.step;
         step += stride) {
        const Sample *sample = history_sample(&run->history, step);
        if (!sample)
            continue;
        kado_vec2 at = field_to_screen(canvas, (kado_vec2){sample->probes[x], sample->probes[y]});
        double age = (double)(run->now.step - step) / (double)steps;
        paint_disc(canvas->painter, (kado_circle){at, canvas->wordless ? 1.2 : 2.6},
                   kado_tint(canvas->accent, 0.85 - 0.75 * age));
    }
}

bool kado_shows_shapes(kado_canvas *canvas)
{
    canvas->has_shapes = true;
    return canvas->shapes;
}

void field_draw(kado_canvas *canvas)
{
    Painter *painter = canvas->painter;
    const Theme *theme = painter->theme;
    const kado_report *report = &canvas->run->now.report;
    painter_clip(painter, canvas->rect);
    canvas->run->setup.lesson->draw(canvas->run->state, canvas);
    if (canvas->explain && report->has_bounce && report->bounce_age < BOUNCE_SECONDS &&
        !canvas->drew_bounce)
        kado_draw_bounce(canvas, report->bounce);
    painter->theme = theme;
    painter_clip(painter, painter->screen);
    paint_box(painter, rect_inset(painter_snap(painter, canvas->rect), -1, -1),
              kado_stroke(canvas->wordless ? KADO_FAINT : KADO_GRAY, 2));
}
