#include "axes.h"

#include "number.h"

#define Y_SPACING 2.125 /* between ticks, at least, over the size of their numbers */
#define X_SPACING 5.0

/* 1, 2 or 5 times a power of ten, which cuts the span into at most so many parts. */
static double round_tick(double span, double parts)
{
    double least = span / fmax(1, floor(parts)), power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static Phrase tick_label(double value, double tick)
{
    if (tick >= 1e4 && fabs(value) < 100 * tick)
        return number_brief(value);
    return number_shown(value, (int)kado_clamp(-floor(log10(tick) + 1e-9), 0, 6));
}

kado_vec2 axes_place(const Axes *axes, kado_vec2 value)
{
    kado_vec2 size = kado_aabb_size(axes->range), from = kado_sub(value, axes->range.min);
    return (kado_vec2){axes->rect.x + axes->rect.w * from.x / size.x,
                       axes->rect.y + axes->rect.h * (1 - from.y / size.y)};
}

static void write_if_clear(Painter *painter, kado_vec2 center, Rect room, Style style,
                           const char *text)
{
    Rect box = rect_around(center, write_width(painter, style, text), style.size);
    box.x = fmin(box.x, room.x + room.w - box.w);
    if (painter_is_clear(painter, rect_inset(box, -6, 0)))
        write_line(painter, box, style, text);
}

Axes axes_draw(Painter *painter, Rect room, kado_aabb range, const char *x_unit, double type_size)
{
    Style style = {.size = type_size, .ink = KADO_GRAY, .align = ALIGN_RIGHT};
    Rect rect = {room.x, room.y + 8, room.w, room.h - 8 - type_size - 12};
    double tick = round_tick(range.max.y - range.min.y, fmax(2, rect.h / (Y_SPACING * type_size)));
    range.min.y = floor(range.min.y / tick + 1e-3) * tick;
    range.max.y = ceil(range.max.y / tick - 1e-3) * tick;
    int ticks = (int)round((range.max.y - range.min.y) / tick);
    double widest = 30;
    for (int i = 0; i <= ticks; i++)
        widest = fmax(widest,
                      write_width(painter, style, tick_label(range.min.y + i * tick, tick).text));
    cut_left(&rect, widest, 8);
    Axes axes = {rect, range};

    for (int i = 0; i <= ticks; i++) {
        double value = range.min.y + i * tick, y = axes_place(&axes, (kado_vec2){0, value}).y;
        paint_box(painter, painter_snap(painter, (Rect){rect.x, y - 0.6, rect.w, 1.2}),
                  kado_fill(KADO_FAINT));
        Rect box = {room.x, y - type_size / 2, widest, type_size};
        if (painter_is_clear(painter, box))
            write_line(painter, box, style, tick_label(value, tick).text);
    }
    tick = round_tick(range.max.x - range.min.x, fmax(2, rect.w / (X_SPACING * type_size)));
    for (int64_t i = (int64_t)ceil(range.min.x / tick - 1e-9);
         (double)i * tick <= range.max.x + 1e-9; i++) {
        kado_vec2 foot = axes_place(&axes, (kado_vec2){(double)i * tick, range.min.y});
        paint_line(painter, foot, (kado_vec2){foot.x, foot.y + 5}, kado_stroke(KADO_FAINT, 1.5));
        write_if_clear(painter, (kado_vec2){foot.x, foot.y + 9 + type_size / 2}, room, style,
                       text_print("%s%s", tick_label((double)i * tick, tick).text, x_unit).text);
    }
    return axes;
}
