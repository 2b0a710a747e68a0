/* A display list as pixels. */
#ifndef KADO_RENDER_H
#define KADO_RENDER_H

#include "painter.h"

/* Paints all that the painter has listed. The pixels have the list's size. */
void render_all(Painter *painter, Pixels pixels);
/* Paints the part of one item that is in the patch. */
void render_item(Painter *painter, const Item *item, Patch patch);

#endif
