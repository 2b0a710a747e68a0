/* The core's scenes in Chipmunk2D: elastic, frictionless, and with no spin. */
#ifndef BENCH_PEER_H
#define BENCH_PEER_H

#include <chipmunk/chipmunk.h>
#include <kado/bodies.h>
#include <kado/kado.h>

cpSpace *peer_new(kado_vec2 gravity);
void peer_free(cpSpace *space);

cpBody *peer_add_ball(cpSpace *space, kado_ball ball);
void peer_add_box(cpSpace *space, kado_aabb box);
void peer_add_walls(cpSpace *space, kado_aabb room, double thickness);

/* The twin of a polygon that is free or fixed, at rest. This one does turn and rub, and does not
 * bounce. */
cpBody *peer_add_polygon(cpSpace *space, const kado_body *body);

#endif
