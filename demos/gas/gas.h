/* Gas: with ten thousand discs, most pairs are far apart, and need not be tested.
 *
 * The three methods are the core's, in src/core/gas/. Start with stepped.c there. */
#ifndef GAS_H
#define GAS_H

#include <kado/lesson.h>

#define VIEW 400.0 /* px: the square is scaled to this, whatever its size */
#define RADIUS 2.0 /* px */
#define SPEED 60.0 /* px/s */

struct kado_state {
    kado_gas_method method;
    int count;
    double fill;
    kado_gas gas[]; /* one gas, as long as its discs need */
};

/* explain.c */
void gas_explain(const kado_state *s, kado_report *report);

/* draw.c */
/* A disc as it is drawn: scaled to the view, but for its velocity. */
kado_ball gas_in_view(const kado_state *s, int index);
kado_chart gas_chart(const kado_state *s, double dt);
void gas_draw(const kado_state *s, kado_canvas *canvas);

#endif
