/* The shell's side of <kado/canvas.h>: one run's field, drawn in a rectangle of the screen. */
#ifndef KADO_FIELD_H
#define KADO_FIELD_H

#include "gallery.h"
#include "run.h"

struct kado_canvas {
    Painter *painter;
    Gallery *gallery;
    const Run *run;
    Rect rect; /* has the field's shape */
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

/* Between field coordinates and the screen's. */
double field_scale(const kado_canvas *canvas);
kado_vec2 field_to_screen(const kado_canvas *canvas, kado_vec2 point);
kado_vec2 field_from_screen(Rect rect, kado_vec2 field, kado_vec2 point);

/* Where a ball's velocity arrow ends, and the velocity whose arrow would end at a point. Its length
 * goes as the square root of the speed, so that a crawl and a bullet both fit the field. */
kado_vec2 field_arrow_tip(kado_ball ball, kado_vec2 field);
kado_vec2 field_arrow_velocity(kado_ball ball, kado_vec2 field, kado_vec2 tip);

#endif
