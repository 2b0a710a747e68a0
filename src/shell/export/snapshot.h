/* The screen as a picture, with no window. */
#ifndef KADO_SNAPSHOT_H
#define KADO_SNAPSHOT_H

#include "painter.h"
#include "view/view.h"

/* Leaves the view in the painter's display list. */
void snapshot_draw(Painter *painter, const View *view, int width, int height);
/* Writes that list, as SVG if the output's name ends in .svg and otherwise as PNG. Then it finishes
 * or abandons the output. */
bool snapshot_write(Output *output, Painter *painter, Problem *problem);

#endif
