#include "peer.h"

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
