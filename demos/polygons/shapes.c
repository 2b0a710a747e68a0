/* The two shapes, and dragging and turning them. */
#include "polygons.h"

#include <math.h>

#define KNOB_REACH 26.0 /* px: wide enough for a finger */
#define TURN_SPEED 60.0 /* degrees a second, by the keys */
#define DRIFT_END 350.0 /* px, where a drifting B turns back */

static const kado_aabb ROOM = {{90, 90}, {SIDE - 90, SIDE - 90}}; /* for a centre */
static const kado_polygon OUTLINES[] = {
    [TRIANGLE] = {3, {{0, -70}, {60, 35}, {-60, 35}}},
    [BOX] = {4, {{-28, -65}, {28, -65}, {28, 65}, {-28, 65}}},
    [PENTAGON] = {5, {{0, -62}, {59, -19}, {36, 50}, {-36, 50}, {-59, -19}}},
    [WEDGE] = {4, {{-8, -72}, {12, -66}, {44, 50}, {-36, 62}}}};

kado_polygon shape_polygon(Shape shape)
{
    return kado_polygon_placed(&OUTLINES[shape.outline], shape.center, kado_rotation(shape.angle));
}

kado_vec2 shape_knob(Shape shape)
{
    return kado_add(shape.center,
                    kado_rotate((kado_vec2){0, -KNOB_ARM}, kado_rotation(shape.angle)));
}

/* Whole degrees make parallel edges easy. A search, since atan2 differs between C libraries. */
static double angle_toward(Shape shape, kado_vec2 pointer)
{
    Shape best = shape;
    for (int degrees = -179; degrees <= 180; degrees++) {
        shape.angle = degrees;
        if (kado_distance(shape_knob(shape), pointer) < kado_distance(shape_knob(best), pointer))
            best = shape;
    }
    return best.angle;
}

/* A knob comes before a shape, and B, which is drawn on top, before A. */
static void take_hold(kado_state *s, kado_vec2 pointer)
{
    s->held = NOTHING;
    for (int i = A; i < SHAPES; i++) {
        kado_polygon polygon = shape_polygon(s->shapes[i]);
        bool on_knob = kado_distance(pointer, shape_knob(s->shapes[i])) <= KNOB_REACH;
        if (on_knob || (s->held != KNOB && point_inside(pointer, &polygon))) {
            s->held = on_knob ? KNOB : SHAPE;
            s->chosen = i;
            s->grip = kado_sub(s->shapes[i].center, pointer);
        }
    }
}

/* To A's middle and back. */
static void drift(kado_state *s, double dt)
{
    double *x = &s->shapes[B].center.x, turn = s->shapes[A].center.x;
    if (*x <= turn || *x >= DRIFT_END)
        s->going_right = *x <= turn;
    *x += (s->going_right ? s->drift : -s->drift) * dt;
}

void polygons_move(kado_state *s, const kado_input *input, double dt)
{
    if (input->pressed)
        take_hold(s, input->pointer);
    Shape *shape = &s->shapes[s->chosen];
    if (s->held == SHAPE)
        shape->center = kado_nearest_point(kado_add(input->pointer, s->grip), ROOM);
    if (s->held == KNOB)
        shape->angle = angle_toward(*shape, input->pointer);
    double turning = kado_steering(input).x;
    shape->angle += turning * TURN_SPEED * dt;

    s->moved |= s->held != NOTHING || turning != 0;
    if (!s->moved)
        drift(s, dt);
    if (!input->held)
        s->held = NOTHING;
}
