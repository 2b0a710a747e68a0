/* The shell's side of <kado/canvas.h>: one run's field, drawn in a rectangle of the screen. */
#ifndef KADO_SHELL_CANVAS_H
#define KADO_SHELL_CANVAS_H

#include "labels.h"
#include "lens.h"
#include "painter.h"
#include "run.h"

struct kado_canvas {
    Painter *painter;
    const Run *run;
    Rect rect; /* all that is seen of it */
    Lens lens;
    double zoom; /* up to 1, the rectangle has the field's shape */
    kado_ink accent;
    bool vectors, trails, shapes;
    bool explain;  /* draw the latest bounce */
    bool handles;  /* show that the ball and its arrow can be dragged */
    bool wordless; /* a thumbnail */
    bool is_on_slide;
    bool is_watched; /* nobody is playing, so nobody is told what to press */
    bool has_touch;
    bool frameless;

    /* field_draw() sets these. */
    Lens fixed_lens; /* the lens as it is with no camera of the game's */
    Labels *labels;
    bool laid_over; /* another run, whose words are enough */

    /* Found out while drawing. */
    bool has_shapes;
    bool drew_bounce;
    bool has_camera; /* just now */
};

/* Two soft edges in one pixel let what is behind them show through, as a hairline. So in a game of
 * one's own, this moves the edges of a rectangle of the screen to the nearest whole pixels, and
 * tiles that meet in the field meet on the screen. A lesson's walls stay exactly where they are. */
Rect canvas_tile(const kado_canvas *canvas, Rect box);
/* An arrow on the screen, which labels keep clear of. */
void canvas_arrow(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen);
/* Words about a point of the screen, if that is in view and there is room near it. */
void canvas_label(kado_canvas *canvas, kado_vec2 at, Style style, const char *text);

#endif
