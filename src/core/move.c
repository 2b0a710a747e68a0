#include <kado/move.h>

#include "measure.h"
#include "seams.h"

static const kado_impact MISS = {.hit = false};

/* Impacts this close, as a share of the move, are one moment told apart only by rounding. */
#define SAME_MOMENT 1e-9

kado_impact kado_sweep_obstacle(kado_circle circle, kado_vec2 move, kado_obstacle obstacle)
{
    switch (obstacle.kind) {
    case KADO_OBSTACLE_CIRCLE:
        return kado_sweep_circles(circle, move, obstacle.circle);
    case KADO_OBSTACLE_WALL:
        return kado_sweep_circle_wall(circle, move, obstacle.wall);
    default:
        return kado_sweep_circle_aabb(circle, move, obstacle.box);
    }
}

/* The impact on obstacle i, as a part of the one solid that it makes with its neighbours. */
static kado_impact sweep_part(kado_circle circle, kado_vec2 move, const kado_obstacle obstacles[],
                              int count, int i)
{
    if (obstacles[i].kind != KADO_OBSTACLE_BOX)
        return kado_sweep_obstacle(circle, move, obstacles[i]);
    kado_aabb box = obstacles[i].box;
    if (circle.radius == 0 || kado_point_in_aabb(circle.center, box))
        return kado_seams_sweep_point(circle.center, move, box, obstacles, count);
    kado_impact impact = kado_sweep_circle_aabb(circle, move, box);
    kado_vec2 center = kado_add_scaled(circle.center, move, impact.t);
    return impact.hit && kado_seams_hide(center, box, obstacles, count) ? MISS : impact;
}

/* Whether the ball, just off one surface, is already against another that faces it. */
static bool has_no_room(kado_vec2 last_normal, kado_impact next)
{
    return next.hit && next.t <= SAME_MOMENT && kado_dot(last_normal, next.normal) < 0 &&
           fabs(kado_cross(last_normal, next.normal)) <= GRAZE;
}

/* Surfaces that are hit at the same moment, on the same side of the ball, reflect it only once.
 * A ball of radius 0 touches them all at one point. */
static bool is_same_blow(kado_impact impact, kado_impact first, double radius)
{
    return impact.hit && impact.t <= first.t + SAME_MOMENT &&
           kado_dot(impact.normal, first.normal) > 0 &&
           (radius > 0 || kado_distance(impact.point, first.point) == 0);
}

static kado_impact first_impact(kado_circle circle, kado_vec2 move, const kado_obstacle obstacles[],
                                int count)
{
    kado_impact first = MISS;
    for (int i = 0; i < count; i++)
        first = kado_earlier_impact(first, sweep_part(circle, move, obstacles, count, i));
    return first;
}

kado_move kado_move_ball(kado_ball ball, const kado_obstacle obstacles[], int count,
                         double restitution, double dt, kado_hit hits[], int capacity)
{
    int hit_count = 0;
    kado_vec2 normal = {0, 0}; /* of the last bounce */
    for (double left = 1;;) {  /* ends: each round adds a hit, or returns */
        kado_circle circle = kado_ball_circle(ball);
        kado_vec2 move = kado_scale(ball.velocity, dt * left);
        kado_impact first = first_impact(circle, move, obstacles, count);
        if (has_no_room(normal, first)) {
            /* In a gap with no room, the ball would bounce for ever without moving across it.
             * Below restitution 1, that takes away all of its speed across the gap. */
            move = kado_reflect(move, first.normal, 0);
            if (restitution < 1)
                ball.velocity = kado_reflect(ball.velocity, first.normal, 0);
            first = first_impact(circle, move, obstacles, count);
        }

        /* A box may have no width, so a point must not be rounded to its far side, nor left on it
         * still heading in. */
        bool full = hit_count >= capacity, point_lands = ball.radius == 0 && first.t > 0;
        if (!point_lands)
            ball.position = kado_add_scaled(ball.position, move, first.hit ? first.t : 1);
        else if (!full)
            ball.position = first.point;
        if (!first.hit || full)
            return (kado_move){ball, hit_count};
        left *= 1 - first.t;

        int together = hit_count;
        kado_vec2 normals = {0, 0};
        for (int i = 0; i < count && hit_count < capacity; i++) {
            kado_impact impact = sweep_part(circle, move, obstacles, count, i);
            if (is_same_blow(impact, first, ball.radius)) {
                normals = kado_add(normals, impact.normal);
                hits[hit_count++] = (kado_hit){i, 1 - left, {.point = impact.point}};
            }
        }
        normal = kado_normalize(normals);
        for (int i = together; i < hit_count; i++)
            hits[i].bounce = kado_bounce_off(ball, hits[i].bounce.point, normal, restitution);
        ball.velocity = kado_reflect(ball.velocity, normal, restitution);
        if (hit_count == together) /* a negative radius or NaN: there is no answer */
            return (kado_move){ball, hit_count};
    }
}
