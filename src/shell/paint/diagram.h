/* One of the book's diagrams, drawn with the painter's own shapes and letters, so that it is sharp
 * at any size and follows the theme. It reads only what scripts/book/drawing.py writes. */
#ifndef KADO_DIAGRAM_H
#define KADO_DIAGRAM_H

#include "painter.h"

kado_vec2 diagram_size(const char *svg);
/* As large as fits in the room. */
void diagram_paint(Painter *painter, Rect room, const char *svg);

#endif
