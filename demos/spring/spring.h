/* Lesson 14. Read rules.c first: it holds the physics. */
#ifndef SPRING_H
#define SPRING_H

#include <kado/lesson.h>

#define AMPLITUDE 100.0 /* where it starts, and the orbit's radius, px */
#define FIELD_WIDTH 480.0
#define FIELD_HEIGHT 420.0

typedef enum { EULER, SEMI_IMPLICIT, VERLET, RK4, METHOD_COUNT } Method;
typedef enum { SPRING, ORBIT } ForceKind;

/* A unit mass. On the spring it keeps to y = 0. */
typedef struct {
    kado_vec2 x; /* from the point of rest, or from the orbit's centre, px */
    kado_vec2 v; /* px/s */
} Body;

/* How fast a body's x and v are changing. */
typedef struct {
    kado_vec2 v, a;
} Rate;

typedef struct {
    ForceKind kind;
    double k;       /* the spring's stiffness, per s² */
    double damping; /* the spring's, per s */
    double gm;      /* the strength of the orbit's pull, px³/s² */
} Force;

enum { TRAIL_LENGTH = 240, STEP_SIZES = 7 };

/* The steps in a second, for each point of the error plot. */
static const int STEP_RATES[STEP_SIZES] = {10, 20, 50, 100, 200, 500, 1000};

struct kado_state {
    Method method;
    Force force;
    Body body, truth;
    bool flown_off; /* its numbers were about to overflow, so it has been stopped */

    double dt;                     /* of the last step, s */
    double widest;                 /* the largest swing so far, px */
    kado_vec2 trail[TRAIL_LENGTH]; /* the last points of its path in the plane, in a ring */
    int64_t trail_count;
    double errors[METHOD_COUNT][STEP_SIZES]; /* px */
};

/* rules.c */
kado_vec2 acceleration_of(Force force, Body b);
Body advance_by_euler(Body b, Force force, double dt);
Body advance_by_semi_implicit(Body b, Force force, double dt);
Body advance_by_verlet(Body b, Force force, double dt);
Body advance_by_rk4(Body b, Force force, double dt);

/* measure.c */
Body spring_first_body(Force force);
/* Kinetic and potential together, for a mass of 1: px²/s². */
double spring_energy(Body b, Force force);
Body spring_advance(Method method, Body b, Force force, double dt);
/* The true motion, but for rounding. */
Body spring_advance_truly(Body b, Force force, double dt);
/* Its place in the orbit; or (x, −v/√k) for the spring, whose true path is then a circle too. */
kado_vec2 spring_plane_point(Body b, Force force);
/* How far apart the two are in that plane, px. */
double spring_error(Body b, Body truth, Force force);
/* The greatest such error in the first second. */
double spring_worst_error(Method method, Force force, int steps_a_second);

/* explain.c */
void spring_explain(const kado_state *s, Body before, kado_report *report);

/* draw.c */
void spring_draw(const kado_state *s, kado_canvas *canvas);
kado_circle spring_focus(const kado_state *s);

/* error_plot.c */
void spring_draw_error_plot(const kado_state *s, kado_aabb box, kado_canvas *canvas);

#endif
