/* A few discs, each with its own mass and radius, moved exactly: event by event.
 *
 * Work out when each disc will meet each other disc and wall, move all the discs to the earliest
 * meeting, exchange an impulse there, and go on with the time that is left. Collisions at the same
 * moment are taken one after another, which is how a blow passes down a Newton's cradle. Discs that
 * overlap are not pushed apart: they collide if they are approaching, and else are left alone.
 *
 * With restitution below 1, discs pressed together can collide endlessly in a finite time
 * ("inelastic collapse"); so can any that are wedged between walls. After 10,000 collisions with
 * no room between them, discs that meet stick and share their momentum, which ends it. */
#ifndef KADO_DISCS_H
#define KADO_DISCS_H

#include <kado/response.h>

enum {
    KADO_DISCS_MAX = 64,                /* any more are ignored; gas.h is for crowds */
    KADO_DISCS_MAX_COLLISIONS = 1000000 /* in one call; the rest of the step is then skipped */
};

/* In place of a disc's index. */
enum { KADO_DISCS_WALL = -1 };

typedef struct {
    kado_ball ball;
    double mass; /* above zero */
} kado_disc;

typedef struct {
    int a, b;                         /* indices; b may be KADO_DISCS_WALL */
    double mass_a, mass_b;            /* a wall's is given as 0 */
    kado_velocity_pair before, after; /* a wall's are zero */
    kado_bounce bounce;               /* disc a's; the surface's velocity is b's, before */
    double time;                      /* from the start of the step */
} kado_collision;

typedef struct {
    int count;           /* walls included */
    kado_collision last; /* if there was one */
} kado_collisions;

/* Moves the discs, in place, for dt. The restitution holds for the walls too. */
kado_collisions kado_move_discs(kado_disc discs[], int count, kado_aabb walls, double restitution,
                                double dt);

#endif
