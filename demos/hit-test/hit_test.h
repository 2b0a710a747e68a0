/* Hit test: five ways to ask whether two shapes touch, with every condition in plain sight. */
#ifndef HIT_TEST_H
#define HIT_TEST_H

#include <kado/lesson.h>

#define RADIUS_A 8.0  /* px */
#define RADIUS_B 12.0 /* px */
static const kado_aabb FIELD = {{0, 0}, {160, 120}};

typedef enum { CIRCLES, POINT, CORNERS, BOXES, CIRCLE_BOX } Test;
typedef enum { TOUCH_HITS, TOUCH_MISSES } Touching;

struct kado_state {
    Test test;
    Touching touching;
    kado_vec2 a, b; /* a circle's centre, or a box's top left corner */
    kado_vec2 size_a, size_b;
    bool pinned; /* A stays where it was clicked */
    double distance;
    bool hit;
};

/* tests.c: sets `distance` and `hit`. */
void hit_test_run(kado_state *s, kado_report *report);

/* draw.c */
void hit_test_draw(const kado_state *s, kado_canvas *canvas);

#endif
