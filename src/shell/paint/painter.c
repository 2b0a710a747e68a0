#include "painter.h"

#define LARGER 1.2
enum { DASH = 7, DASH_GAP = 6, MOST_DASHES = 400, CARD_ROUND = 10 };

void painter_begin(Painter *painter, SDL_Surface *target, Fonts *fonts, bool dark, bool large,
                   Language language)
{
    double unit = fmin(target->w / 960.0, target->h / 720.0) * (large ? LARGER : 1);
    *painter = (Painter){.target = target,
                         .fonts = fonts,
                         .theme = theme_of(dark),
                         .language = language,
                         .unit = unit,
                         .screen = {0, 0, target->w / unit, target->h / unit}};
    kado_color desk = painter->theme->desk;
    SDL_SetClipRect(target, NULL);
    SDL_FillRect(target, NULL, SDL_MapRGB(target->format, desk.r, desk.g, desk.b));
}

static Rect in_pixels(const Painter *painter, Rect rect)
{
    double unit = painter->unit;
    return (Rect){rect.x * unit, rect.y * unit, rect.w * unit, rect.h * unit};
}

Rect painter_snap(const Painter *painter, Rect rect)
{
    Rect px = in_pixels(painter, rect);
    double x = round(px.x), y = round(px.y), unit = painter->unit;
    return (Rect){x / unit, y / unit, (round(px.x + px.w) - x) / unit,
                  (round(px.y + px.h) - y) / unit};
}

void painter_clip(Painter *painter, Rect rect)
{
    Rect px = in_pixels(painter, painter_snap(painter, rect));
    SDL_SetClipRect(painter->target, &(SDL_Rect){(int)round(px.x), (int)round(px.y),
                                                 (int)round(px.w), (int)round(px.h)});
}

static Paint paint_of(const Painter *painter, kado_pen pen)
{
    return (Paint){painter->theme->inks[pen.ink <= KADO_SKY ? pen.ink : KADO_BLACK], 1 - pen.fade};
}

void paint_box(Painter *painter, Rect box, kado_pen pen)
{
    kado_vec2 corners[] = {{box.x, box.y},
                           {box.x + box.w, box.y},
                           {box.x + box.w, box.y + box.h},
                           {box.x, box.y + box.h}};
    if (pen.dashed)
        for (int i = 0; i < 4; i++)
            paint_line(painter, corners[i], corners[(i + 1) % 4], pen);
    else
        raster_box(painter->target, in_pixels(painter, box), pen.round * painter->unit,
                   pen.width * painter->unit, paint_of(painter, pen));
}

void paint_swatch(Painter *painter, Rect box, double round, kado_color color)
{
    raster_box(painter->target, in_pixels(painter, box), round * painter->unit, 0,
               (Paint){color, 1});
}

void paint_disc(Painter *painter, kado_circle disc, kado_pen pen)
{
    double unit = painter->unit;
    raster_disc(painter->target, (kado_circle){kado_scale(disc.center, unit), disc.radius * unit},
                pen.width * unit, paint_of(painter, pen));
}

void paint_line(Painter *painter, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    double unit = painter->unit, length = kado_distance(from, to);
    double width = (pen.width > 0 ? pen.width : 1) * unit;
    kado_vec2 start = kado_scale(from, unit), way = kado_scale(kado_direction(from, to), unit);
    double dash = pen.dashed ? DASH : length;
    for (int i = 0; i < MOST_DASHES && i * (dash + DASH_GAP) <= length; i++) {
        double along = i * (dash + DASH_GAP);
        raster_line(painter->target, kado_add_scaled(start, way, along),
                    kado_add_scaled(start, way, fmin(along + dash, length)), width,
                    paint_of(painter, pen));
    }
}

void paint_triangle(Painter *painter, kado_vec2 a, kado_vec2 b, kado_vec2 c, kado_ink ink)
{
    double unit = painter->unit;
    raster_triangle(painter->target, kado_scale(a, unit), kado_scale(b, unit), kado_scale(c, unit),
                    paint_of(painter, kado_fill(ink)));
}

void paint_arrow(Painter *painter, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    double length = kado_distance(from, to), head = fmin(6 + 2.5 * pen.width, length);
    if (!(length >= 2))
        return;
    kado_vec2 way = kado_direction(from, to), neck = kado_add_scaled(to, way, -head);
    kado_vec2 side = kado_scale(kado_perpendicular(way), 0.45 * head);
    paint_line(painter, from, neck, pen);
    paint_triangle(painter, to, kado_add(neck, side), kado_sub(neck, side), pen.ink);
}

void paint_card(Painter *painter, Rect card)
{
    card = painter_snap(painter, card);
    double edge = fmax(1, round(painter->unit)) / painter->unit;
    paint_box(painter, card, (kado_pen){.ink = KADO_PAPER, .round = CARD_ROUND});
    paint_box(painter, rect_inset(card, edge / 2, edge / 2),
              (kado_pen){.ink = KADO_FAINT, .width = edge, .round = CARD_ROUND});
    for (int i = painter->written_count - 1; i >= 0; i--)
        if (rects_overlap(painter->written[i], card))
            painter->written[i] = painter->written[--painter->written_count];
}
