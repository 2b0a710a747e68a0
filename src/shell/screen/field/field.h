/* Runs' fields on the screen: one, or several laid over each other. */
#ifndef KADO_FIELD_H
#define KADO_FIELD_H

#include "canvas.h"

/* The canvases have one rectangle and one lens. What they have in common is drawn once. */
void field_draw(kado_canvas canvases[], int count);

#endif
