/* The canvas's labels, banners and bounce diagram. */
#include "canvas.h"

#include "view/touch.h"

#include <string.h>

enum { HEADLINE_TEXT = 34, BANNER_TITLE = 30, BANNER_PAD = 18, WIDEST_BANNER = 460 };
enum { SMALL_FIELD = 330 };

/* How the lessons begin to tell a player what to do. "Drag" alone could be a force. */
static const char *const HINTS[] = {"Click or ", "Drag to ",       "Hold, then ",
                                    "← → to ",   "Press and hold", "Move with the mouse"};

/* Counting from 0. NOT_FOUND if there is none, or someone may need it. */
static int first_line_of_hint(const kado_canvas *canvas, kado_text text)
{
    const char *rest = canvas->is_watched ? text.en : NULL;
    Phrase line;
    for (int number = 0; rest; number++) {
        rest = text_split(rest, '\n', &line);
        for (int i = 0; i < COUNT_OF(HINTS); i++)
            if (text_starts_with(line.text, HINTS[i]))
                return number;
    }
    return NOT_FOUND;
}

static Phrase worded(kado_canvas *canvas, kado_text text, const kado_numbers *numbers)
{
    Painter *painter = canvas->painter;
    return touch_words(number_fill(painter_say(painter, text), numbers, painter->language).text,
                       canvas->has_touch);
}

/* Then a label that is out of view is left out, and not moved into view. */
static bool looks_at_a_part(const kado_canvas *canvas)
{
    return canvas->zoom > 1 || canvas->has_camera;
}

void canvas_label(kado_canvas *canvas, kado_vec2 at, Style style, const char *text)
{
    if (canvas->wordless || (canvas->laid_over && style.ink != KADO_ACCENT) ||
        !isfinite(at.x + at.y) || (looks_at_a_part(canvas) && !rect_contains(canvas->rect, at)))
        return;
    style.ink = style.ink == KADO_ACCENT ? canvas->accent : style.ink;
    labels_add(canvas->labels, at, style, text);
}

void kado_draw_label(kado_canvas *canvas, kado_vec2 at, kado_ink ink, kado_text text,
                     kado_numbers numbers)
{
    /* A phone is held close, and in a small field larger labels would push each other away. */
    double least = canvas->has_touch && canvas->rect.w < SMALL_FIELD ? SMALL_TEXT - 2 : SMALL_TEXT;
    Style style = {.size = floor(kado_clamp(canvas->rect.w / 27, least, 21)), .ink = ink};
    if (first_line_of_hint(canvas, text) != 0)
        canvas_label(canvas, field_to_screen(canvas->lens, at), style,
                     worded(canvas, text, &numbers).text);
}

void kado_draw_headline(kado_canvas *canvas, kado_vec2 at, kado_ink ink, kado_text text,
                        kado_numbers numbers)
{
    Style style = {.size = canvas->rect.w < 450 ? LARGE_TEXT : HEADLINE_TEXT, .ink = ink};
    canvas_label(canvas, field_to_screen(canvas->lens, at), style,
                 worded(canvas, text, &numbers).text);
}

void kado_draw_banner(kado_canvas *canvas, double y, kado_text text, kado_numbers numbers)
{
    Painter *painter = canvas->painter;
    Phrase whole = worded(canvas, text, &numbers), title;
    int hint = first_line_of_hint(canvas, text);
    if (hint == 0 || hint == 1) /* it only waits for a player, and would cover the scene */
        return;
    for (char *end = whole.text; hint > 0 && (end = strchr(end, '\n')); end++)
        if (--hint == 0)
            *end = '\0';
    const char *rest = text_split(whole.text, '\n', &title);
    bool roomy = canvas->rect.w >= 450;
    double pad = roomy ? BANNER_PAD : 6,
           width = fmin(canvas->rect.w * 0.9, WIDEST_BANNER) - 2 * pad;
    Style heading = {
        .size = roomy ? BANNER_TITLE : BODY_TEXT, .ink = canvas->accent, .align = ALIGN_CENTER};
    Style body = {.size = roomy ? BODY_TEXT + 2 : SMALL_TEXT, .align = ALIGN_CENTER};
    double top = write_height(painter, width, heading, title.text);
    double below = rest ? write_height(painter, width, body, rest) + 6 : 0;
    if (top + below + 2 * pad > canvas->rect.h)
        below = 0; /* in a small field, the title alone */
    if (canvas->wordless || canvas->laid_over || canvas->zoom > 1)
        return;

    Rect box = rect_around(rect_center(canvas->rect), width, top + below);
    box.y = kado_clamp(field_to_screen(canvas->fixed_lens, (kado_vec2){0, y}).y - box.h / 2,
                       canvas->rect.y + pad, canvas->rect.y + canvas->rect.h - box.h - pad);
    labels_place(canvas->labels); /* for it lies over them */
    paint_card(painter, rect_inset(box, -pad, -pad));
    write_paragraph(painter, cut_top(&box, top, 6), heading, title.text);
    if (rest && below > 0)
        write_paragraph(painter, box, body, rest);
}

/* A velocity as an arrow, with its parts along the tangent and the normal as two dashed legs. */
static void draw_split(kado_canvas *canvas, kado_vec2 from, kado_vec2 arrow, kado_vec2 normal,
                       bool normal_first, kado_ink ink)
{
    kado_vec2 across = kado_scale(normal, kado_dot(arrow, normal)), to = kado_add(from, arrow);
    kado_vec2 knee = normal_first ? kado_add(from, across) : kado_sub(to, across);
    paint_line(canvas->painter, from, knee, kado_dashes(ink));
    paint_line(canvas->painter, knee, to, kado_dashes(ink));
    canvas_arrow(canvas, from, to, kado_stroke(ink, 4));
}

void kado_draw_bounce(kado_canvas *canvas, kado_bounce bounce)
{
    Painter *painter = canvas->painter;
    const kado_report *report = &canvas->run->now.report;
    /* Two at once are a tangle, so an older one gives way to one that is being explained. */
    if (canvas->explain && report->has_bounce && report->bounce_age == 0 &&
        kado_distance(report->bounce.center, bounce.center) > 0)
        return;
    canvas->drew_bounce = true;
    double fastest = fmax(kado_length(bounce.before), kado_length(bounce.after));
    if (fastest == 0 || canvas->wordless)
        return;

    double size = fmin(canvas->rect.w, canvas->rect.h) * 0.27;
    kado_vec2 center = field_to_screen(canvas->lens, bounce.center), n = bounce.normal;
    kado_vec2 point = field_to_screen(canvas->lens, bounce.point), tangent = kado_perpendicular(n);
    kado_vec2 in = kado_scale(bounce.before, size / fastest), tail = kado_sub(center, in);
    kado_vec2 out = kado_scale(bounce.after, size / fastest);
    kado_vec2 n_tip = kado_add_scaled(center, n, size * 0.75);

    paint_line(painter, kado_add_scaled(point, tangent, -size),
               kado_add_scaled(point, tangent, size), kado_stroke(KADO_PURPLE, 2.5));
    canvas_arrow(canvas, point, n_tip, kado_stroke(KADO_PURPLE, 3));
    draw_split(canvas, tail, in, n, false, KADO_GRAY);
    draw_split(canvas, center, out, n, true, KADO_GREEN);
    paint_disc(painter, (kado_circle){point, 4.5}, kado_fill(KADO_PURPLE));

    canvas_label(canvas, kado_add_scaled(tail, kado_normalize(in), -16), (Style){.ink = KADO_GRAY},
                 "v");
    canvas_label(canvas, kado_add_scaled(kado_add(center, out), kado_normalize(out), 16),
                 (Style){.ink = KADO_GREEN}, "v'");
    canvas_label(canvas, kado_add_scaled(n_tip, n, 14), (Style){.ink = KADO_PURPLE}, "n");
    canvas_label(
        canvas,
        kado_add_scaled(kado_add_scaled(point, n, -16), tangent, tangent.y > 0 ? size : -size),
        (Style){.size = SMALL_TEXT, .ink = KADO_PURPLE},
        painter_say(painter, (kado_text){"tangent", "接線"}));
}
