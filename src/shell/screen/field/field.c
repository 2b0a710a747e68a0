#include "field.h"

#include "camera.h"

enum { CONTACT_RADIUS = 8 };

static Rect whole_field(const kado_canvas *canvas)
{
    return box_to_screen(canvas->lens, (kado_aabb){{0, 0}, canvas->run->setup.lesson->field});
}

/* Words keep clear of each ball, and of where it has just hit. */
static void find_action(const kado_canvas canvases[], int count, Labels *labels)
{
    for (const kado_canvas *canvas = canvases; canvas < canvases + count; canvas++) {
        const kado_report *report = &canvas->run->now.report;
        kado_circle ball;
        if (camera_focus(canvas->run, &ball))
            labels->balls[labels->ball_count++] = (kado_circle){
                field_to_screen(canvas->lens, ball.center), ball.radius * canvas->lens.scale};
        if (report->has_bounce && report->bounce_age < BOUNCE_SECONDS)
            labels->balls[labels->ball_count++] =
                (kado_circle){field_to_screen(canvas->lens, report->bounce.point), CONTACT_RADIUS};
    }
}

static void draw_walls(kado_canvas *canvas)
{
    paint_box(canvas->painter, canvas->rect, kado_tint(KADO_FAINT, 0.55));
    paint_box(canvas->painter, whole_field(canvas), kado_fill(KADO_PAPER));
}

/* Each wall that is in view, and where it is. It lies over the ball, so that an overlap shows. */
static void draw_wall_edges(kado_canvas *canvas)
{
    Rect field = whole_field(canvas), seen = canvas->rect;
    kado_vec2 size = canvas->run->setup.lesson->field;
    paint_box(canvas->painter, field, kado_stroke(KADO_GRAY, 2));
    for (int far = 0; far < 2; far++) {
        double x = field.x + far * field.w, y = field.y + far * field.h, out = far ? 1 : -1;
        canvas_label(canvas, (kado_vec2){x + 44 * out, seen.y + 18}, (Style){.ink = KADO_GRAY},
                     text_print("x = %g", far * size.x).text);
        canvas_label(canvas, (kado_vec2){seen.x + 48, y + 18 * out}, (Style){.ink = KADO_GRAY},
                     text_print("y = %g", far * size.y).text);
    }
}

static void draw_run(kado_canvas *canvas)
{
    const Theme *theme = canvas->painter->theme;
    const kado_report *report = &canvas->run->now.report;
    canvas->fixed_lens = canvas->lens;
    canvas->run->setup.lesson->draw(canvas->run->state, canvas);
    if (canvas->explain && report->has_bounce && report->bounce_age < BOUNCE_SECONDS &&
        !canvas->drew_bounce)
        kado_draw_bounce(canvas, report->bounce);
    kado_camera_end(canvas);
    if (canvas->painter->theme != theme) /* they need the colours that suit its background */
        labels_place(canvas->labels);
    canvas->painter->theme = theme;
}

/* So that colour is not all that tells the balls apart. It goes on the side away from the next. */
static void draw_letter(kado_canvas *canvas, int side, const Run *next)
{
    kado_circle ball, other;
    if (!camera_focus(canvas->run, &ball) || !camera_focus(next, &other))
        return;
    bool on_right = ball.center.x == other.center.x ? side % 2 : ball.center.x > other.center.x;
    kado_vec2 at = field_to_screen(canvas->lens, ball.center);
    at.x += (on_right ? 1 : -1) * (ball.radius * canvas->lens.scale + 24);
    canvas_label(canvas, at, (Style){.ink = KADO_ACCENT}, text_print("(%c)", 'a' + side).text);
}

void field_draw(kado_canvas canvases[], int count)
{
    kado_canvas *first = &canvases[0];
    Painter *painter = first->painter;
    Labels labels = {painter, rect_inset(first->rect, 6, 3)};
    int start = painter->list.count;
    find_action(canvases, count, &labels);
    painter_clip(painter, first->rect);
    if (first->zoom > 1)
        draw_walls(first);
    else if (first->frameless)
        paint_box(painter, first->rect, kado_fill(KADO_PAPER));
    for (int i = 0; i < count; i++) {
        int own = painter->list.count;
        canvases[i].labels = &labels;
        canvases[i].laid_over = i > 0;
        draw_run(&canvases[i]);
        if (i > 0)
            display_list_drop_repeats(&painter->list, start, own);
    }
    if (first->zoom > 1)
        draw_wall_edges(first);
    for (int i = 0; i < count && count > 1; i++)
        draw_letter(&canvases[i], i, canvases[(i + 1) % count].run);
    labels_place(&labels);
    for (int i = 0; i < count; i++)
        canvases[i].labels = NULL;

    painter_clip(painter, painter->screen);
    if (!first->frameless)
        paint_box(painter, rect_inset(first->rect, -1, -1),
                  kado_stroke(first->wordless || first->zoom > 1 ? KADO_FAINT : KADO_GRAY, 2));
}
