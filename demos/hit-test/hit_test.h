/* Hit test: five ways to ask whether two shapes touch. Read rules.c first: it holds the physics. */
#ifndef HIT_TEST_H
#define HIT_TEST_H

#include <kado/lesson.h>

#define RADIUS_A 8.0  /* px */
#define RADIUS_B 12.0 /* px */
static const kado_aabb FIELD = {{0, 0}, {160, 120}};

typedef enum { CIRCLES, POINT, CORNERS, BOXES, CIRCLE_BOX } Test;
typedef enum { TOUCH_HITS, TOUCH_MISSES } Touching;

/* A box by its edges. y grows downward, so top < bottom. */
typedef struct {
    double left, right, top, bottom;
} Box;

static inline Box box_at(kado_vec2 top_left, kado_vec2 size)
{
    return (Box){top_left.x, top_left.x + size.x, top_left.y, top_left.y + size.y};
}

struct kado_state {
    Test test;
    Touching touching;
    kado_vec2 a, b; /* a circle's centre, or a box's top left corner */
    kado_vec2 size_a, size_b;
    double drift; /* px/s at which B moves by itself */

    bool going_left; /* B, as it drifts */
    bool moved;      /* by the player, which ends the drift */
    bool pinned;     /* A stays where it was clicked */
    double distance;
    bool hit;
};

/* rules.c */
bool circles_touch(double dx, double dy, double reach, Touching touching);
bool circles_touch_squared(double dx, double dy, double reach, Touching touching);
bool point_in_box(double x, double y, Box a, Touching touching);
int corners_in_box(Box box, Box other, Touching touching);
bool boxes_touch(Box a, Box b, Touching touching);
bool boxes_touch_de_morgan(Box a, Box b, Touching touching);
kado_vec2 nearest_point_of_box(double x, double y, Box b);
/* The answer of the test that is chosen. */
bool hit_test_run(const kado_state *s);

/* explain.c */
void hit_test_explain(const kado_state *s, kado_report *report);

/* draw.c */
void hit_test_draw(const kado_state *s, kado_canvas *canvas);

#endif
