/* The shell's side of <kado/canvas.h>: one run's field, drawn in a rectangle of the screen. */
#ifndef KADO_SHELL_CANVAS_H
#define KADO_SHELL_CANVAS_H

#include "lens.h"
#include "painter.h"
#include "run.h"

struct kado_canvas {
    Painter *painter;
    const Run *run;
    Rect rect; /* has the field's shape */
    Lens lens;
    kado_ink accent;
    bool vectors, trails, shapes;
    bool explain;  /* draw the latest bounce */
    bool handles;  /* show that the ball and its arrow can be dragged */
    bool wordless; /* a thumbnail */

    /* Found out while drawing. */
    bool has_shapes;
    bool drew_bounce;
};

void field_draw(kado_canvas *canvas);

#endif
