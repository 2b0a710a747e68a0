/* Turns a view into a display list, and lists where a click would do what. */
#ifndef KADO_SCREEN_H
#define KADO_SCREEN_H

#include "parts/widgets.h"

/* The painter's fonts are open. */
void screen_draw(Screen *screen, Painter *painter, const View *view, Viewport viewport);
/* Lists a slide's scene for paper, in as little room as it needs, at so many pixels to a unit. */
enum { PRINTED_UNIT = 2 };
void screen_print(Painter *painter, const View *view);
/* The height in pixels that a figure needs, which is at most the viewport's. */
int screen_figure_height(Painter *painter, const View *view, Viewport viewport);
/* If the viewport is a phone's, gives the painter's frame a phone's unit and returns true. */
bool screen_fit_phone(Painter *painter, Viewport viewport);
/* The topmost target at a point in pixels, or NULL. */
const Target *screen_target_at(const Screen *screen, kado_vec2 pixel);

#endif
