/* Lesson 15. Read rules.c first: it holds the physics. */
#ifndef SLOPE_H
#define SLOPE_H

#include <kado/lesson.h>

#define SLOPE_LENGTH 300.0 /* from where the block starts to the level ground, px */
#define FIELD_WIDTH 620.0
#define FIELD_HEIGHT 480.0

typedef enum { COULOMB, DAMPING } Method;

typedef struct {
    double s; /* how far it has gone, px */
    double v; /* px/s, never negative */
} Block;

typedef struct {
    double sin, cos; /* of its angle θ */
    double mu;       /* the coefficient of friction */
    double g;        /* gravity, px/s² */
} Surface;

struct kado_state {
    Method method;
    double angle;     /* degrees */
    double tilt_rate; /* degrees a second */
    Surface slope;
    Block block;
    double still_for;  /* s */
    bool was_held;     /* at the start; if not, the run has not measured where it slips */
    double slip_angle; /* at which it first moved, degrees */
    double drag;       /* the speed that damping took in the last step, over dt: px/s² */
};

/* rules.c */
double coulomb_acceleration(Block b, Surface surface);
Block slide_by_coulomb(Block b, Surface slope, double dt);
Block slide_by_damping(Block b, Surface slope, double dt);
Surface surface_under(Block b, Surface slope);

/* explain.c */
void slope_explain(const kado_state *s, Block before, double dt, kado_report *report);

/* draw.c */
void slope_draw(const kado_state *s, kado_canvas *canvas);
kado_circle slope_focus(const kado_state *s);

#endif
