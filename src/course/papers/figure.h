/* A question's figure, scaled to fit, with each label in the nearest clear place. */
#ifndef KADO_FIGURE_H
#define KADO_FIGURE_H

#include "painter.h"
#include "question.h"

enum { FIGURE_WIDTH = 400, FIGURE_HEIGHT = 220 };

/* Leaves it in the painter's display list, at so many pixels to the unit. */
void figure_paint(Painter *painter, const Question *q, int zoom);

#endif
