#include "painter.h"

#define LARGER 1.2
enum { DASH = 7, DASH_GAP = 6, MOST_DASHES = 4000, CARD_ROUND = 10 };

void painter_close(Painter *painter)
{
    fonts_close(&painter->fonts);
    image_cache_close(&painter->images);
    display_list_free(&painter->list);
    complaints_free(&painter->complaints);
    painter->met_false_ink = false;
}

void painter_set_unit(Painter *painter, double unit)
{
    painter->unit = unit;
    painter->screen = (Rect){0, 0, painter->list.width / unit, painter->list.height / unit};
}

void painter_begin(Painter *painter, int width, int height, bool dark, bool large,
                   Language language)
{
    painter->theme = theme_of(dark);
    painter->language = language;
    painter->written_count = 0;
    painter->flaw.text[0] = '\0';
    display_list_begin(&painter->list, width, height);
    painter_set_unit(painter, fmin(width / 960.0, height / 720.0) * (large ? LARGER : 1));
    paint_swatch(painter, rect_inset(painter->screen, -8, -8), 0, painter->theme->desk);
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
    Area area = {(int)round(px.x), (int)round(px.y), (int)round(px.w), (int)round(px.h)};
    area = area_within(area, (Area){0, 0, painter->list.width, painter->list.height});
    painter->list.clip = area_is_empty(area) ? (Area){0, 0, 0, 0} : area;
}

kado_color painter_color(Painter *painter, kado_ink ink)
{
    unsigned number = (unsigned)ink;
    kado_color rgb = {(uint8_t)(number >> 16), (uint8_t)(number >> 8), (uint8_t)number};
    if (number <= KADO_SKY)
        return painter->theme->inks[number];
    if (number - packed(rgb) == KADO_RGB_INKS)
        return rgb;
    if (!painter->met_false_ink) {
        Problem problem;
        Phrase parts = text_print("(%d, %d, %d)", rgb.r, rgb.g, rgb.b);
        problem_refuse(&problem,
                       "0x%06x is not an ink such as KADO_BLUE, so it is drawn black; "
                       "write kado_rgb%s for a pen, or kado_rgb_ink%s for an ink",
                       "0x%06x は KADO_BLUE のようなインクではないので、黒で描きます。"
                       "ペンなら kado_rgb%s、インクなら kado_rgb_ink%s と書いてください",
                       number, parts.text, parts.text);
        complaints_add(&painter->complaints, &problem);
    }
    painter->met_false_ink = true;
    return painter->theme->inks[KADO_BLACK];
}

static Item item_of(Painter *painter, ItemKind kind, kado_pen pen)
{
    return (Item){kind,
                  {painter_color(painter, pen.ink), 1 - pen.fade},
                  .stroke = fmax(0, pen.width) * painter->unit};
}

static void add_box(Painter *painter, Item item, Rect box, double round)
{
    item.box.rect = in_pixels(painter, box);
    item.box.round = round * painter->unit;
    display_list_add(&painter->list, item);
}

void paint_box(Painter *painter, Rect box, kado_pen pen)
{
    kado_vec2 corners[] = {{box.x, box.y},
                           {box.x + box.w, box.y},
                           {box.x + box.w, box.y + box.h},
                           {box.x, box.y + box.h}};
    if (pen.dashed)
        paint_polygon(painter, corners, COUNT_OF(corners), pen);
    else
        add_box(painter, item_of(painter, ITEM_BOX, pen), box, pen.round);
}

void paint_swatch(Painter *painter, Rect box, double round, kado_color color)
{
    add_box(painter, (Item){ITEM_BOX, .paint = {color, 1}}, box, round);
}

void paint_disc(Painter *painter, kado_circle disc, kado_pen pen)
{
    Item item = item_of(painter, ITEM_DISC, pen);
    item.disc = (kado_circle){kado_scale(disc.center, painter->unit), disc.radius * painter->unit};
    display_list_add(&painter->list, item);
}

void paint_line(Painter *painter, kado_vec2 from, kado_vec2 to, kado_pen pen)
{
    pen.width = pen.width > 0 ? pen.width : 1;
    Item item = item_of(painter, ITEM_LINE, pen);
    double unit = painter->unit, length = kado_distance(from, to);
    kado_vec2 start = kado_scale(from, unit), way = kado_scale(kado_direction(from, to), unit);
    double dash = pen.dashed ? DASH : length;
    for (int i = 0; i < MOST_DASHES && i * (dash + DASH_GAP) <= length; i++) {
        double along = i * (dash + DASH_GAP);
        item.line.from = kado_add_scaled(start, way, along);
        item.line.to = kado_add_scaled(start, way, fmin(along + dash, length));
        display_list_add(&painter->list, item);
    }
}

static void add_polygon(Painter *painter, Item item, const kado_vec2 points[], int count)
{
    kado_vec2 scaled[MOST_POLYGON_POINTS];
    count = int_min(count, MOST_POLYGON_POINTS);
    for (int i = 0; i < count; i++)
        scaled[i] = kado_scale(points[i], painter->unit);
    if (count > 0)
        display_list_add_polygon(&painter->list, item, scaled, count);
}

void paint_polygon(Painter *painter, const kado_vec2 points[], int count, kado_pen pen)
{
    count = int_min(count, MOST_POLYGON_POINTS);
    if (pen.dashed)
        for (int i = 0; i < count; i++)
            paint_line(painter, points[i], points[(i + 1) % count], pen);
    else
        add_polygon(painter, item_of(painter, ITEM_POLYGON, pen), points, count);
}

void paint_tile(Painter *painter, const kado_vec2 points[], int count, kado_ink ink)
{
    Item item = item_of(painter, ITEM_POLYGON, kado_fill(ink));
    item.polygon.is_tile = true;
    add_polygon(painter, item, points, count);
}

void paint_triangle(Painter *painter, kado_vec2 a, kado_vec2 b, kado_vec2 c, kado_ink ink)
{
    paint_polygon(painter, (kado_vec2[]){a, b, c}, 3, kado_fill(ink));
}

void paint_picture(Painter *painter, const Picture *picture, Area part, Placement placement)
{
    placement.box = in_pixels(painter, placement.box);
    part = area_within(part, (Area){0, 0, picture->pixels.width, picture->pixels.height});
    if (!area_is_empty(part) && isfinite(placement.angle))
        display_list_add(&painter->list, (Item){ITEM_PICTURE, .paint = {.opacity = 1},
                                                .picture = {picture, part, placement}});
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
