/* The layout of a slide's scene, on the screen and on paper. A plot or a calculation that a slide
 * asks for is its subject, and gets nearly as much room as the fields. */
#ifndef KADO_SLIDE_H
#define KADO_SLIDE_H

#include "parts/widgets.h"

/* Whether it is a slide that has a plot or calculations apart from its fields, in this room. */
bool slide_has_aside(const View *view, Rect room);
void slide_draw_with_aside(Screen *screen, Rect room);

/* The least room in which its scene can be printed. */
kado_vec2 slide_printed_size(Screen *screen);

#endif
