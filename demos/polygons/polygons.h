/* Polygons: three ways to ask whether two convex shapes touch. Read rules.c first: it holds the
 * physics. */
#ifndef POLYGONS_H
#define POLYGONS_H

#include <kado/lesson.h>
#include <kado/rotation.h>

#define SIDE 480.0      /* px, of the field */
#define KNOB_ARM 96.0   /* px from a shape's centre to the knob that turns it */
#define KNOB_RADIUS 9.0 /* px */

typedef enum { SAT, BOUNDS, VERTICES } Test;
typedef enum { TRIANGLE, BOX, PENTAGON, WEDGE } Outline;
typedef enum { NOTHING, SHAPE, KNOB } Held;
enum { A, B, SHAPES };

typedef struct {
    bool hit;
    int axes;       /* how many were tried */
    kado_vec2 axis; /* the one with a gap, or else the one with the least overlap */
    double depth;   /* that overlap, in px; 0 with no hit */
    double gap;     /* in px; 0 with a hit */
} Answer;

/* On the axis that decided: where the first shadow ends, and where the second starts. */
typedef struct {
    bool a_first;
    double end, start;
} Meeting;

typedef struct {
    Outline outline;
    kado_vec2 center;
    double angle; /* degrees, clockwise */
} Shape;

struct kado_state {
    Test test;
    Shape shapes[SHAPES];
    double drift; /* px/s at which B moves by itself */

    kado_polygon a, b; /* the shapes where they are now */
    Answer answer;     /* by the test that is chosen */
    bool fooled;       /* that answer is wrong */

    bool going_right; /* B, as it drifts */
    bool moved;       /* by the player, which ends the drift */
    Held held;
    int chosen;     /* the shape that was last taken hold of */
    kado_vec2 grip; /* from the pointer to that shape's centre */
};

/* rules.c */
kado_shadow shadow_on(kado_vec2 axis, const kado_polygon *shape);
double overlap_of(kado_shadow a, kado_shadow b);
/* The normal of A's edges, and then of B's. */
kado_vec2 edge_axis(const kado_polygon *a, const kado_polygon *b, int edge);
bool point_inside(kado_vec2 point, const kado_polygon *shape);
int corners_inside(const kado_polygon *shape, const kado_polygon *other);
Answer polygons_test(Test test, const kado_polygon *a, const kado_polygon *b);

/* shapes.c */
kado_polygon shape_polygon(Shape shape);
kado_vec2 shape_knob(Shape shape);
void polygons_move(kado_state *s, const kado_input *input, double dt);

/* explain.c */
Meeting meeting_of(const kado_state *s);
void polygons_explain(const kado_state *s, kado_report *report);

/* draw.c */
void polygons_draw(const kado_state *s, kado_canvas *canvas);

#endif
