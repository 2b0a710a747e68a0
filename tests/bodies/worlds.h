/* Worlds that the tests of the bodies share. Pixels and seconds, y down. */
#ifndef TESTS_WORLDS_H
#define TESTS_WORLDS_H

#include "check.h"

#include <kado/bodies.h>

#define DT (1.0 / 60)
#define GRAVITY 200.0
#define SIDE 20.0

/* End with test_free. */
static inline kado_world *new_world(int capacity, double gravity)
{
    kado_world *world = test_malloc(kado_world_size(capacity));
    kado_world_start(world, capacity, (kado_vec2){0, gravity});
    return world;
}

static inline kado_body *add(kado_world *world, kado_body body)
{
    int index = kado_world_add(world, body);
    assert_int_equal(index, world->count - 1);
    return &world->bodies[index];
}

static inline kado_body box_at(double x, double y, double width, double height)
{
    return kado_body_box((kado_vec2){x, y}, (kado_vec2){width, height});
}

/* Body 0 is the ground, whose top is y = 0. */
static inline kado_world *new_ground(int capacity)
{
    kado_world *world = new_world(capacity + 1, GRAVITY);
    add(world, box_at(0, 50, 4000, 100))->kind = KADO_BODY_FIXED;
    return world;
}

/* The last body is the top one. */
static inline kado_world *new_pyramid(int rows)
{
    kado_world *world = new_ground(rows * (rows + 1) / 2);
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++)
            add(world, box_at((i + row / 2.0) * SIDE, -(row + 0.5) * SIDE, SIDE, SIDE));
    return world;
}

static inline void run(kado_world *world, int steps)
{
    for (int i = 0; i < steps; i++)
        kado_world_step(world, DT);
}

/* A ball, a plank or a triangle, turned any way. */
static inline kado_body random_body(kado_random *random, kado_vec2 position)
{
    kado_vec2 size = random_point(random, 8, 24);
    kado_polygon triangle = {3, {{0, 0}, {size.x, 0}, {3, -size.y}}};
    kado_body shapes[] = {kado_body_ball(position, size.x / 2), kado_body_box(position, size),
                          kado_body_polygon(&triangle)};
    kado_body body = shapes[kado_random_below(random, 3)];
    body.position = position;
    body.rotation = kado_random_direction(random);
    return body;
}

/* The tests of the swept method are repeated at other sizes, steps and angles. Case 0 has the sizes
 * that the test names, steps of 1/60 s, and gravity straight down. */
typedef struct {
    double scale, dt;
    kado_vec2 turn;
    kado_random random;
} setting;

static inline setting setting_for(int seed)
{
    setting s = {1, DT, {1, 0}, {(uint64_t)seed}};
    if (seed > 0) {
        s.scale = pow(10, kado_random_range(&s.random, -2, 2));
        s.dt = 1 / kado_random_range(&s.random, 30, 240);
        s.turn = kado_random_direction(&s.random);
    }
    return s;
}

/* From the test's own px and axes to the world's, and back. */
static inline kado_vec2 to_world(const setting *s, kado_vec2 v)
{
    return kado_scale(kado_rotate(v, s->turn), s->scale);
}

static inline kado_vec2 from_world(const setting *s, kado_vec2 v)
{
    return kado_scale(kado_rotate_back(v, s->turn), 1 / s->scale);
}

static inline kado_world *new_swept(const setting *s, int capacity, double gravity)
{
    kado_world *world = new_world(capacity, 0);
    world->gravity = to_world(s, (kado_vec2){0, gravity});
    world->method = KADO_WORLD_SWEPT;
    return world;
}

/* Adds a body that is given in the test's own px and axes. */
static inline kado_body *put(const setting *s, kado_world *world, kado_body body)
{
    for (int i = 0; i < body.polygon.count; i++)
        body.polygon.vertices[i] = kado_scale(body.polygon.vertices[i], s->scale);
    body.position = to_world(s, body.position);
    body.velocity = to_world(s, body.velocity);
    body.rotation = kado_rotate(body.rotation, s->turn);
    body.radius *= s->scale;
    body.mass *= s->scale * s->scale;
    body.gyration *= s->scale * s->scale;
    return add(world, body);
}

static inline kado_body fixed(kado_body body)
{
    body.kind = KADO_BODY_FIXED;
    return body;
}

static inline kado_body ball_at(double x, double y, double radius)
{
    return kado_body_ball((kado_vec2){x, y}, radius);
}

/* With no friction. */
static inline kado_body thrown(kado_body body, double vx, double vy, double restitution)
{
    body.velocity = (kado_vec2){vx, vy};
    body.restitution = restitution;
    body.friction = 0;
    return body;
}

/* Four walls around the square from (0, 0) to (side, side). */
static inline void put_room(const setting *s, kado_world *world, double side, double thickness)
{
    double outer = side + 2 * thickness, near = -thickness / 2, far = side + thickness / 2;
    put(s, world, fixed(box_at(side / 2, far, outer, thickness)));
    put(s, world, fixed(box_at(side / 2, near, outer, thickness)));
    put(s, world, fixed(box_at(near, side / 2, thickness, outer)));
    put(s, world, fixed(box_at(far, side / 2, thickness, outer)));
}

/* Returns the time that has passed, which is a whole number of steps. */
static inline double run_for(const setting *s, kado_world *world, double seconds)
{
    int steps = (int)ceil(seconds / s->dt);
    for (int i = 0; i < steps; i++)
        kado_world_step(world, s->dt);
    return steps * s->dt;
}

#endif
