/* Rectangles for layout: take strips off one until the screen is shared out. */
#ifndef KADO_RECT_H
#define KADO_RECT_H

#include <kado/kado.h>
#include <math.h>

typedef struct {
    double x, y, w, h;
} Rect;

/* Each returns the strip, and takes it and a gap from `rest`. */
static inline Rect cut_left(Rect *rest, double width, double gap)
{
    Rect strip = {rest->x, rest->y, width, rest->h};
    rest->x += width + gap;
    rest->w -= width + gap;
    return strip;
}

static inline Rect cut_right(Rect *rest, double width, double gap)
{
    rest->w -= width + gap;
    return (Rect){rest->x + rest->w + gap, rest->y, width, rest->h};
}

static inline Rect cut_top(Rect *rest, double height, double gap)
{
    Rect strip = {rest->x, rest->y, rest->w, height};
    rest->y += height + gap;
    rest->h -= height + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rest, double height, double gap)
{
    rest->h -= height + gap;
    return (Rect){rest->x, rest->y + rest->h + gap, rest->w, height};
}

static inline Rect rect_inset(Rect rect, double x, double y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline kado_vec2 rect_center(Rect rect)
{
    return (kado_vec2){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(kado_vec2 center, double width, double height)
{
    return (Rect){center.x - width / 2, center.y - height / 2, width, height};
}

/* The largest rectangle of this shape in the middle of the room. */
static inline Rect rect_fit(Rect room, kado_vec2 shape)
{
    double scale = fmin(room.w / shape.x, room.h / shape.y);
    return rect_around(rect_center(room), shape.x * scale, shape.y * scale);
}

static inline kado_aabb rect_bounds(Rect rect)
{
    return (kado_aabb){{rect.x, rect.y}, {rect.x + rect.w, rect.y + rect.h}};
}

static inline bool rect_contains(Rect rect, kado_vec2 point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.w && point.y >= rect.y &&
           point.y <= rect.y + rect.h;
}

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

#endif
