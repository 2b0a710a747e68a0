/* Where the zoom looks. */
#ifndef KADO_CAMERA_H
#define KADO_CAMERA_H

#include "lens.h"
#include "view/view.h"

#define BOUNCE_SECONDS 0.6 /* that a bounce stays of interest */

/* Where the action is in a run's field: its ball, as a rule. False if the lesson does not say. */
bool camera_focus(const Run *run, kado_circle *focus);
/* How a side's field is seen in a rectangle of the screen, at the view's zoom. */
Lens camera_lens(const View *view, int side, Rect rect);

#endif
