#include "diagram.h"

#include "raster.h"

#include <string.h>

typedef struct {
    Painter *painter;
    kado_vec2 origin;
    double scale;
} Sheet;

/* Where the value of one of this tag's attributes begins, or NULL. */
static const char *value_of(const char *tag, const char *name)
{
    Phrase wanted = text_print(" %s=\"", name);
    const char *found = strstr(tag, wanted.text);
    return found && found < tag + strcspn(tag, ">") ? found + strlen(wanted.text) : NULL;
}

static double number_of(const char *tag, const char *name)
{
    const char *value = value_of(tag, name);
    return value ? strtod(value, NULL) : 0;
}

/* The diagram has the light theme's colours. */
static kado_ink ink_of(const char *colour)
{
    unsigned long wanted = colour ? strtoul(colour + 1, NULL, 16) : 0;
    for (kado_ink ink = KADO_BLACK; ink <= KADO_SKY; ink++)
        if (packed(theme_of(false)->inks[ink]) == wanted)
            return ink;
    return KADO_BLACK;
}

static kado_vec2 place(const Sheet *sheet, double x, double y)
{
    return kado_add_scaled(sheet->origin, (kado_vec2){x, y}, sheet->scale);
}

static void paint_points(const Sheet *sheet, const char *tag, kado_pen pen)
{
    kado_vec2 points[MOST_POLYGON_POINTS + 1], last = {0, 0};
    int count = 0;
    bool is_closed = text_starts_with(tag, "<polygon");
    char *end = NULL;
    for (const char *at = value_of(tag, "points"); at && *at != '"' && *at; at = end, count++) {
        double x = strtod(at, &end);
        if (*end != ',')
            return;
        kado_vec2 point = place(sheet, x, strtod(end + 1, &end));
        if (count > 0 && pen.width > 0)
            paint_line(sheet->painter, last, point, pen);
        points[int_min(count, MOST_POLYGON_POINTS)] = last = point;
    }
    if (is_closed && count > 0 && pen.width > 0)
        paint_line(sheet->painter, last, points[0], pen);
    else if (is_closed)
        paint_polygon(sheet->painter, points, count, pen);
}

/* A dashed circle is drawn as arcs, since a pen dashes only straight lines. */
static void paint_circle(const Sheet *sheet, kado_circle circle, kado_pen pen)
{
    enum { DASH = 7 };
    int pieces = pen.dashed ? 2 * int_max(4, (int)(KADO_PI * circle.radius / DASH)) : 0;
    if (!pen.dashed)
        paint_disc(sheet->painter, circle, pen);
    pen.dashed = false;
    for (int i = 0; i < pieces; i += 2) {
        double from = 2 * KADO_PI * i / pieces, to = 2 * KADO_PI * (i + 0.8) / pieces;
        paint_line(sheet->painter,
                   kado_add_scaled(circle.center, (kado_vec2){cos(from), sin(from)}, circle.radius),
                   kado_add_scaled(circle.center, (kado_vec2){cos(to), sin(to)}, circle.radius),
                   pen);
    }
}

static void paint_shape(const Sheet *sheet, const char *tag, kado_pen pen)
{
    double scale = sheet->scale;
    if (text_starts_with(tag, "<rect")) {
        kado_vec2 corner = place(sheet, number_of(tag, "x"), number_of(tag, "y"));
        pen.round = scale * number_of(tag, "rx");
        paint_box(sheet->painter,
                  (Rect){corner.x, corner.y, scale * number_of(tag, "width"),
                         scale * number_of(tag, "height")},
                  pen);
    } else if (text_starts_with(tag, "<circle")) {
        kado_vec2 center = place(sheet, number_of(tag, "cx"), number_of(tag, "cy"));
        paint_circle(sheet, (kado_circle){center, scale * number_of(tag, "r")}, pen);
    } else {
        paint_points(sheet, tag, pen);
    }
}

/* The words up to the next tag, without their entities. */
static Phrase words_at(const char *at)
{
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#x27;"};
    Phrase words = {""};
    while (*at && *at != '<') {
        int entity = 0;
        while (entity < COUNT_OF(entities) && !text_starts_with(at, entities[entity]))
            entity++;
        bool is_entity = entity < COUNT_OF(entities);
        text_append(words.text, PHRASE_SIZE, "%c", is_entity ? "<>&\"'"[entity] : *at);
        at += is_entity ? strlen(entities[entity]) : 1;
    }
    return words;
}

/* Returns a label's width. With a place for it, it writes it too. */
static double set_label(const Sheet *sheet, const char *label, const kado_vec2 *start)
{
    kado_vec2 pen = {0, 0};
    for (const char *tag = label; tag && !text_starts_with(tag, "</text");
         tag = strchr(tag + 1, '<')) {
        Phrase words = words_at(tag + strcspn(tag, ">") + (strchr(tag, '>') != NULL));
        double size = number_of(value_of(tag, "font-size") ? tag : label, "font-size");
        Style style = {sheet->scale * size, ink_of(value_of(label, "fill")), .halo = true};
        pen.y += sheet->scale * number_of(tag, "dy");
        if (start && words.text[0])
            write_at(sheet->painter, kado_add(*start, pen), style, words.text);
        pen.x += write_width(sheet->painter, style, words.text);
    }
    return pen.x;
}

static void paint_label(const Sheet *sheet, const char *label)
{
    const char *anchor = value_of(label, "text-anchor");
    double share = !anchor || text_starts_with(anchor, "start") ? 0
                   : text_starts_with(anchor, "middle")         ? 0.5
                                                                : 1;
    kado_vec2 start = place(sheet, number_of(label, "x"), number_of(label, "y"));
    start.x -= share * set_label(sheet, label, NULL);
    set_label(sheet, label, &start);
}

kado_vec2 diagram_size(const char *svg)
{
    return (kado_vec2){fmax(1, number_of(svg, "width")), fmax(1, number_of(svg, "height"))};
}

void diagram_paint(Painter *painter, Rect room, const char *svg)
{
    Rect fitted = rect_fit(room, diagram_size(svg));
    Sheet sheet = {painter, {fitted.x, fitted.y}, fitted.w / diagram_size(svg).x};
    for (const char *tag = svg; (tag = strstr(tag + 1, "\n<")) != NULL;) {
        const char *shape = tag + 1, *fill = value_of(shape, "fill");
        if (text_starts_with(shape, "<text")) {
            paint_label(&sheet, shape);
            continue;
        }
        if (text_starts_with(shape, "<g") || text_starts_with(shape, "</"))
            continue;
        double fade = value_of(shape, "fill-opacity") ? 1 - number_of(shape, "fill-opacity") : 0;
        if (fill)
            paint_shape(&sheet, shape, (kado_pen){ink_of(fill), .fade = fade});
        if (value_of(shape, "stroke"))
            paint_shape(&sheet, shape,
                        (kado_pen){ink_of(value_of(shape, "stroke")),
                                   sheet.scale * number_of(shape, "stroke-width"),
                                   .dashed = value_of(shape, "stroke-dasharray") != NULL});
    }
}
