/* The canvas's shapes. */
#include "canvas.h"

#include "handles.h"

#define TRAIL_SECONDS 2.0
#define NUDGE 1e-6 /* layout units: far more than any error of rounding */
enum { FEW_DOTS = 40, TRAIL_DOTS = 400, FADES = 12 };

static kado_pen pen_to_screen(const kado_canvas *canvas, kado_pen pen)
{
    pen.ink = pen.ink == KADO_ACCENT ? canvas->accent : pen.ink;
    pen.round *= canvas->lens.scale;
    pen.width *= canvas->wordless ? 0.5 : 1;
    return pen;
}

void kado_camera_begin(kado_canvas *canvas, kado_camera camera)
{
    double scale = canvas->fixed_lens.scale * (camera.zoom > 0 ? camera.zoom : 1);
    kado_vec2 shown_at = field_to_screen(canvas->fixed_lens, camera.shown_at);
    canvas->lens = (Lens){kado_add_scaled(shown_at, camera.target, -scale), scale};
    canvas->has_camera = true;
}

void kado_camera_end(kado_canvas *canvas)
{
    canvas->lens = canvas->fixed_lens;
    canvas->has_camera = false;
}

void kado_draw_background(kado_canvas *canvas, kado_color color)
{
    double on_light = theme_contrast(color, theme_of(false)->inks[KADO_BLACK]);
    double on_dark = theme_contrast(color, theme_of(true)->inks[KADO_BLACK]);
    canvas->painter->theme = theme_of(on_dark > on_light);
    kado_aabb field = {{0, 0}, canvas->run->setup.lesson->field};
    paint_swatch(canvas->painter, rect_inset(box_to_screen(canvas->fixed_lens, field), -1, -1), 0,
                 color);
}

void kado_draw_circle(kado_canvas *canvas, kado_circle circle, kado_pen pen)
{
    kado_circle disc = {field_to_screen(canvas->lens, circle.center),
                        circle.radius * canvas->lens.scale};
    paint_disc(canvas->painter, disc, pen_to_screen(canvas, pen));
}

Rect canvas_tile(const kado_canvas *canvas, Rect box)
{
    if (!canvas->run->setup.own_assets || fmin(box.w, box.h) * canvas->painter->unit < 1)
        return box;
    /* Else an edge on a half pixel could be rounded up for one tile, and down for the next. */
    box.x += NUDGE;
    box.y += NUDGE;
    return painter_snap(canvas->painter, box);
}

void kado_draw_box(kado_canvas *canvas, kado_aabb box, kado_pen pen)
{
    Rect seen = box_to_screen(canvas->lens, box);
    bool is_tile = pen.width == 0 && pen.round == 0;
    paint_box(canvas->painter, is_tile ? canvas_tile(canvas, seen) : seen,
              pen_to_screen(canvas, pen));
}

void kado_draw_line(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    paint_line(canvas->painter, field_to_screen(canvas->lens, from),
               field_to_screen(canvas->lens, to), pen_to_screen(canvas, pen));
}

void canvas_arrow(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    paint_arrow(canvas->painter, from, to, pen);
    labels_avoid_arrow(canvas->labels, from, to);
}

void kado_draw_arrow(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    canvas_arrow(canvas, field_to_screen(canvas->lens, from), field_to_screen(canvas->lens, to),
                 pen_to_screen(canvas, pen));
}

void kado_draw_sweep(kado_canvas *canvas, kado_circle circle, kado_vec2 move, kado_pen pen)
{
    pen = pen_to_screen(canvas, pen);
    pen.width = 2 * circle.radius * canvas->lens.scale;
    paint_line(canvas->painter, field_to_screen(canvas->lens, circle.center),
               field_to_screen(canvas->lens, kado_add(circle.center, move)), pen);
}

void kado_draw_polygon(kado_canvas *canvas, const kado_vec2 points[], int count, kado_pen pen)
{
    kado_vec2 seen[MOST_POLYGON_POINTS];
    count = int_min(count, MOST_POLYGON_POINTS);
    for (int i = 0; i < count; i++)
        seen[i] = field_to_screen(canvas->lens, points[i]);
    pen = pen_to_screen(canvas, pen);
    /* Tiles overlap a little, which would show through a faded pen. */
    if (canvas->run->setup.own_assets && pen.width == 0 && pen.fade == 0 && !pen.dashed)
        paint_tile(canvas->painter, seen, count, pen.ink);
    else
        paint_polygon(canvas->painter, seen, count, pen);
}

void kado_draw_velocity(kado_canvas *canvas, kado_ball ball)
{
    if (!canvas->vectors)
        return;
    kado_vec2 tip = arrow_tip(ball, canvas->run->setup.lesson->field.x / fmax(1, canvas->zoom));
    kado_vec2 rim = kado_add_scaled(ball.position, kado_normalize(ball.velocity), ball.radius);
    if (canvas->handles)
        paint_disc(canvas->painter, (kado_circle){field_to_screen(canvas->lens, tip), 13},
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
    bool is_bold = canvas->is_on_slide && steps <= FEW_DOTS; /* a room is to count them */
    for (int64_t step = (run->now.step - steps) / stride * stride; step < run->now.step;
         step += stride) {
        const Sample *sample = history_sample(&run->history, step);
        if (!sample)
            continue;
        kado_vec2 at =
            field_to_screen(canvas->lens, (kado_vec2){sample->probes[x], sample->probes[y]});
        /* It fades by stages, so that most dots need no painting in most frames. */
        double age = floor(FADES * (double)(run->now.step - step) / (double)steps) / FADES;
        paint_disc(canvas->painter,
                   (kado_circle){at, canvas->wordless              ? 1.2
                                     : canvas->zoom > 2 || is_bold ? 4
                                                                   : 2.6},
                   kado_tint(canvas->accent, 0.85 - (is_bold ? 0.4 : 0.75) * age));
    }
}

bool kado_shows_shapes(kado_canvas *canvas)
{
    canvas->has_shapes = true;
    return canvas->shapes;
}

int kado_best_score(const kado_canvas *canvas)
{
    return (int)canvas->run->now.best;
}
