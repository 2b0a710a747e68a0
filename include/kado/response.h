/* Response: what a collision does to velocities.
 *
 * Restitution is the share of the approach speed that comes back: 1 loses no energy, and 0 does
 * not bounce at all. */
#ifndef KADO_RESPONSE_H
#define KADO_RESPONSE_H

#include <kado/motion.h>

/* What happened at one bounce. */
typedef struct {
    kado_vec2 center;        /* of the ball at that moment */
    kado_vec2 point, normal; /* on the surface; the unit normal points toward the ball */
    kado_vec2 before, after; /* the ball's velocity */
    kado_vec2 surface;       /* the velocity of what it hit */
    double restitution;
} kado_bounce;

/* The velocities of two bodies. */
typedef struct {
    kado_vec2 a, b;
} kado_velocity_pair;

/* v − (1 + e)(v·n)n for a unit normal n. A velocity that does not point into the surface is left
 * alone, so a ball that still overlaps it on the way out does not turn back. */
kado_vec2 kado_reflect(kado_vec2 velocity, kado_vec2 normal, double restitution);

/* kado_reflect for a ball that meets a still surface. It returns the whole record of the bounce. */
kado_bounce kado_bounce_off(kado_ball ball, kado_vec2 point, kado_vec2 normal, double restitution);

/* Two bodies push each other along a unit normal that points from b toward a. Masses are above
 * zero. Momentum is kept. Bodies that are not approaching are left alone. */
kado_velocity_pair kado_exchange_impulse(kado_velocity_pair velocities, double mass_a,
                                         double mass_b, kado_vec2 normal, double restitution);

#endif
