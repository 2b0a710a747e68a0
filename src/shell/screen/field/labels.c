#include "labels.h"

#define CROSSING 4.0 /* lines that a label will go out of its way so as not to cross an arrow */
enum { STEPS_ACROSS = 5, STEPS_DOWN = 8 /* half lines */, ARROW_REACH = 4 };

void labels_avoid_arrow(Labels *labels, kado_vec2 from, kado_vec2 to)
{
    if (labels->arrow_count == MOST_ARROWS)
        return;
    labels->arrows[labels->arrow_count].from = from;
    labels->arrows[labels->arrow_count++].to = to;
}

void labels_add(Labels *labels, kado_vec2 at, Style style, const char *text)
{
    if (labels->count == MOST_WAITING)
        labels_place(labels);
    style.align = ALIGN_CENTER;
    style.halo = true;
    labels->waiting[labels->count++] = (Label){at, style, text_print("%s", text)};
}

static bool is_free(const Labels *labels, Rect box)
{
    for (int i = 0; i < labels->ball_count; i++)
        if (kado_collide_circle_aabb(labels->balls[i], rect_bounds(box)).hit)
            return false;
    return painter_is_clear(labels->painter, rect_inset(box, -4, 0));
}

static bool crosses_an_arrow(const Labels *labels, Rect box)
{
    kado_aabb letters = rect_bounds(rect_inset(box, 0, 3));
    for (int i = 0; i < labels->arrow_count; i++) {
        kado_circle tail = {labels->arrows[i].from, ARROW_REACH};
        kado_vec2 shaft = kado_sub(labels->arrows[i].to, tail.center);
        if (kado_collide_circle_aabb(tail, letters).hit ||
            kado_sweep_circle_aabb(tail, shaft, letters).hit)
            return true;
    }
    return false;
}

static Rect moved_within(Rect box, double right, double down, Rect room)
{
    box.x = kado_clamp(box.x + right, room.x, room.x + room.w - box.w);
    box.y = kado_clamp(box.y + down, room.y, room.y + room.h - box.h);
    return box;
}

/* 0, −1, 1, −2, 2 and so on. */
static int outward(int i)
{
    return i % 2 ? -(i + 1) / 2 : i / 2;
}

static void place(const Labels *labels, const Label *label)
{
    Painter *painter = labels->painter;
    const char *text = label->text.text;
    double width = fmin(write_width(painter, label->style, text) + 1, labels->room.w);
    double height = write_height(painter, width, label->style, text);
    double line = write_line_height(label->style), least = INFINITY;
    if (height > labels->room.h / 2)
        return;
    Rect wanted = moved_within(rect_around(label->at, width, height), 0, 0, labels->room),
         best = wanted;
    for (int row = 0; row <= 2 * STEPS_DOWN && least > 0; row++)
        for (int column = 0; column <= 2 * STEPS_ACROSS; column++) {
            Rect box = moved_within(wanted, outward(column) * (width / 2 + 2 * line) / STEPS_ACROSS,
                                    outward(row) * line / 2, labels->room);
            double cost = hypot(box.x - wanted.x, box.y - wanted.y) / line;
            if (cost >= least || !is_free(labels, box))
                continue;
            cost += crosses_an_arrow(labels, box) ? CROSSING : 0;
            best = cost < least ? box : best;
            least = fmin(least, cost);
        }
    if (isfinite(least))
        write_paragraph(painter, best, label->style, text);
}

void labels_place(Labels *labels)
{
    for (int i = 0; i < labels->count; i++)
        place(labels, &labels->waiting[i]);
    labels->count = 0;
}
