/* A field's labels. They wait until it has been drawn, so that each can keep clear of the balls,
 * the arrows and the other words. All is in layout units. */
#ifndef KADO_LABELS_H
#define KADO_LABELS_H

#include "comparison.h"
#include "painter.h"

enum { MOST_WAITING = 24, MOST_ARROWS = 64 };

typedef struct {
    kado_vec2 at;
    Style style;
    Phrase text;
} Label;

typedef struct {
    Painter *painter;
    Rect room;
    kado_circle balls[2 * MAX_SIDES];
    struct {
        kado_vec2 from, to;
    } arrows[MOST_ARROWS];
    Label waiting[MOST_WAITING];
    int ball_count, arrow_count, count;
} Labels;

void labels_avoid_arrow(Labels *labels, kado_vec2 from, kado_vec2 to);
void labels_add(Labels *labels, kado_vec2 at, Style style, const char *text);
/* Draws those that are waiting, each in the nearest free place. One that has none nearby is left
 * out: two texts on top of each other would both be lost. */
void labels_place(Labels *labels);

#endif
