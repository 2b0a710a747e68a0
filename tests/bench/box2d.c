/* The same scenes in Box2D 3.1: one thread, 4 substeps, nothing asleep, and otherwise its defaults.
 */
#include "bench.h"
#include "engine.h"

#include <box2d/box2d.h>

/* Box2D is tuned for bodies about a metre across. */
#define PIXELS_A_METRE 20

enum { SUBSTEPS = 4 };

typedef struct {
    b2WorldId world;
    int bytes_before;
    b2BodyId bodies[];
} twin;

static b2Vec2 in_metres(kado_vec2 v)
{
    return (b2Vec2){(float)(v.x / PIXELS_A_METRE), (float)(v.y / PIXELS_A_METRE)};
}

static b2BodyId add_body(b2WorldId world, const kado_body *body)
{
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = body->kind == KADO_BODY_FIXED ? b2_staticBody : b2_dynamicBody;
    definition.position = in_metres(body->position);
    definition.rotation = (b2Rot){(float)body->rotation.x, (float)body->rotation.y};
    b2BodyId id = b2CreateBody(world, &definition);

    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = (float)body->friction;
    if (body->polygon.count == 0) {
        b2CreateCircleShape(id, &shape,
                            &(b2Circle){{0, 0}, (float)(body->radius / PIXELS_A_METRE)});
        return id;
    }
    b2Vec2 vertices[KADO_MAX_VERTICES];
    for (int i = 0; i < body->polygon.count; i++)
        vertices[i] = in_metres(body->polygon.vertices[i]);
    b2Hull hull = b2ComputeHull(vertices, body->polygon.count);
    b2Polygon polygon = b2MakePolygon(&hull, 0);
    b2CreatePolygonShape(id, &shape, &polygon);
    return id;
}

static void *open_twin(const kado_world *scene)
{
    twin *t = allocate(sizeof *t + (size_t)scene->count * sizeof(b2BodyId));
    t->bytes_before = b2GetByteCount();
    b2WorldDef definition = b2DefaultWorldDef();
    definition.gravity = in_metres(scene->gravity);
    definition.enableSleep = false;
    t->world = b2CreateWorld(&definition);
    for (int i = 0; i < scene->count; i++)
        t->bodies[i] = add_body(t->world, &scene->bodies[i]);
    return t;
}

static void step_twin(void *copy)
{
    b2World_Step(((twin *)copy)->world, (float)DT, SUBSTEPS);
}

static void read_twin(const void *copy, int index, kado_body *body)
{
    b2Transform pose = b2Body_GetTransform(((const twin *)copy)->bodies[index]);
    body->position = kado_scale((kado_vec2){pose.p.x, pose.p.y}, PIXELS_A_METRE);
    body->rotation = (kado_vec2){pose.q.c, pose.q.s};
}

static size_t bytes_of_twin(const void *copy)
{
    return (size_t)(b2GetByteCount() - ((const twin *)copy)->bytes_before);
}

static void close_twin(void *copy)
{
    b2DestroyWorld(((twin *)copy)->world);
    free(copy);
}

const engine BOX2D = {"Box2D", open_twin, step_twin, read_twin, bytes_of_twin, close_twin};
