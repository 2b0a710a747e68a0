/* Moving a ball in straight lines among still obstacles.
 *
 * Sweep against all of them, go to the earliest impact, reflect, and repeat with the time that is
 * left.
 *
 * Boxes that share an edge or overlap act as the one solid that they make, for any radius down to
 * 0: the ball neither bounces off a seam nor slips through it. In a gap exactly as wide as itself,
 * it slides along. */
#ifndef KADO_MOVE_H
#define KADO_MOVE_H

#include <kado/response.h>
#include <kado/sweep.h>

typedef enum { KADO_OBSTACLE_BOX, KADO_OBSTACLE_CIRCLE, KADO_OBSTACLE_WALL } kado_obstacle_kind;

typedef struct {
    kado_obstacle_kind kind;
    union {
        kado_aabb box;
        kado_circle circle;
        kado_wall wall;
    };
} kado_obstacle;

typedef struct {
    int obstacle; /* its index */
    double t;     /* the share of the step that had passed, 0 to 1 */
    kado_bounce bounce;
} kado_hit;

typedef struct {
    kado_ball ball; /* at the end of the step */
    int hit_count;
} kado_move;

kado_impact kado_sweep_obstacle(kado_circle circle, kado_vec2 move, kado_obstacle obstacle);

/* Moves the ball for dt and lists what it hit, in order, in hits. Obstacles met at the same moment
 * on the same side of the ball are each listed, but reflect it once. If hits becomes full, the
 * ball stops at its next impact for the rest of the step. A ball of radius 0 stops at the last
 * impact that was listed. */
kado_move kado_move_ball(kado_ball ball, const kado_obstacle obstacles[], int count,
                         double restitution, double dt, kado_hit hits[], int capacity);

#endif
