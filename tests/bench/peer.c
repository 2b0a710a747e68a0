#include "peer.h"

#include <math.h>

cpSpace *peer_new(kado_vec2 gravity)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(gravity.x, gravity.y));
    return space;
}

/* Chipmunk leaves shapes and bodies to their owner, so each is chained to the one made before. */
void peer_free(cpSpace *space)
{
    cpShape *shape = cpSpaceGetUserData(space);
    cpBody *ground = cpSpaceGetStaticBody(space);
    cpSpaceDestroy(space);
    while (shape) {
        cpShape *earlier = cpShapeGetUserData(shape);
        if (cpShapeGetBody(shape) != ground)
            cpBodyFree(cpShapeGetBody(shape));
        cpShapeFree(shape);
        shape = earlier;
    }
    cpfree(space);
}

static void add_shape(cpSpace *space, cpShape *shape)
{
    cpShapeSetElasticity(cpSpaceAddShape(space, shape), 1);
    cpShapeSetUserData(shape, cpSpaceGetUserData(space));
    cpSpaceSetUserData(space, shape);
}

cpBody *peer_add_ball(cpSpace *space, kado_ball ball)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(ball.position.x, ball.position.y));
    cpBodySetVelocity(body, cpv(ball.velocity.x, ball.velocity.y));
    add_shape(space, cpCircleShapeNew(body, ball.radius, cpvzero));
    return body;
}

void peer_add_box(cpSpace *space, kado_aabb box)
{
    cpBB bounds = cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
    add_shape(space, cpBoxShapeNew2(cpSpaceGetStaticBody(space), bounds, 0));
}

void peer_add_walls(cpSpace *space, kado_aabb room, double thickness)
{
    kado_aabb outer = kado_aabb_grown(room, thickness);
    peer_add_box(space, (kado_aabb){outer.min, {room.min.x, outer.max.y}});
    peer_add_box(space, (kado_aabb){outer.min, {outer.max.x, room.min.y}});
    peer_add_box(space, (kado_aabb){{room.max.x, outer.min.y}, outer.max});
    peer_add_box(space, (kado_aabb){{outer.min.x, room.max.y}, outer.max});
}

cpBody *peer_add_polygon(cpSpace *space, const kado_body *body)
{
    cpBody *twin = cpSpaceGetStaticBody(space);
    if (body->kind != KADO_BODY_FIXED) {
        twin = cpSpaceAddBody(space, cpBodyNew(body->mass, body->mass * body->gyration));
        cpBodySetPosition(twin, cpv(body->position.x, body->position.y));
    }
    kado_polygon outline = kado_body_outline(body);
    cpVect vertices[KADO_MAX_VERTICES];
    for (int i = 0; i < outline.count; i++)
        vertices[i] = cpBodyWorldToLocal(twin, cpv(outline.vertices[i].x, outline.vertices[i].y));
    cpShape *shape = cpPolyShapeNew(twin, outline.count, vertices, cpTransformIdentity, 0);
    add_shape(space, shape);
    cpShapeSetElasticity(shape, 0);
    cpShapeSetFriction(shape, sqrt(body->friction)); /* Chipmunk multiplies the two */
    return twin;
}
