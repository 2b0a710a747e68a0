/* The frame of a plot: round ticks, grid lines and their numbers. */
#ifndef KADO_AXES_H
#define KADO_AXES_H

#include "painter.h"

typedef struct {
    Rect rect;       /* where the curves go */
    kado_aabb range; /* the values at its edges; y goes up */
} Axes;

/* Widens the range's y to round numbers, and draws the frame in the room. */
Axes axes_draw(Painter *painter, Rect room, kado_aabb range, const char *x_unit, double type_size);
kado_vec2 axes_place(const Axes *axes, kado_vec2 value);

#endif
