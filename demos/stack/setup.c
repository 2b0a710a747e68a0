/* Filling the world: the room's walls, and then a scene file's bodies or the pyramid. */
#include "stack.h"

#include <math.h>

#define SMALLEST_ROOM 200.0 /* px, for a pyramid */

/* It is offered one scene, or NULL for the pyramid. */
kado_mistake stack_load(kado_state *s, const char *text)
{
    if (text)
        return scene_read(&s->scene, text);
    s->scene.room = fmax(SMALLEST_ROOM, (s->rows + 3) * BOX_SIDE);
    return (kado_mistake){0};
}

static bool is_pyramid(const kado_state *s)
{
    return s->scene.count == 0;
}

static int capacity_of(const kado_state *s)
{
    return WALLS + (is_pyramid(s) ? s->rows * (s->rows + 1) / 2 : s->scene.count) + BALLS;
}

size_t stack_extra_size(const kado_state *s)
{
    return kado_world_size(capacity_of(s));
}

/* Each is as thick as the room is wide, so that nothing is squeezed through. */
static void add_walls(kado_world *world, double room)
{
    const kado_vec2 centers[WALLS] = {{0.5, 1.5}, {0.5, -0.5}, {-0.5, 0.5}, {1.5, 0.5}};
    for (int i = 0; i < WALLS; i++) {
        kado_vec2 size = i < 2 ? (kado_vec2){3, 1} : (kado_vec2){1, 3};
        kado_body wall = kado_body_box(kado_scale(centers[i], room), kado_scale(size, room));
        wall.kind = KADO_BODY_FIXED;
        kado_world_add(world, wall);
    }
}

static void add_pyramid(kado_world *world, int rows, double room)
{
    for (int row = 0; row < rows; row++)
        for (int i = 0; i < rows - row; i++) {
            kado_vec2 center = {room / 2 + (i - (rows - row - 1) / 2.0) * BOX_SIDE,
                                room - (row + 0.5) * BOX_SIDE};
            kado_body box = kado_body_box(center, (kado_vec2){BOX_SIDE, BOX_SIDE});
            box.mass = 1;
            kado_world_add(world, box);
        }
}

void stack_fill_world(kado_state *s)
{
    kado_world *world = world_of(s);
    kado_world_start(world, capacity_of(s), (kado_vec2){0, s->gravity});
    add_walls(world, s->scene.room);
    if (is_pyramid(s))
        add_pyramid(world, s->rows, s->scene.room);
    for (int i = 0; i < s->scene.count; i++)
        kado_world_add(world, s->scene.bodies[i]);

    s->top = KADO_NO_BODY;
    for (int i = WALLS; i < world->count; i++)
        if (world->bodies[i].kind == KADO_BODY_FREE &&
            (s->top == KADO_NO_BODY || world->bodies[i].position.y < s->top_at_start.position.y)) {
            s->top = i;
            s->top_at_start = world->bodies[i];
        }
}
