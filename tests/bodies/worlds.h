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

#endif
