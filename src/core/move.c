#include <kado/move.h>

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

kado_move kado_move_ball(kado_ball ball, const kado_obstacle obstacles[], int count,
                         double restitution, double dt, kado_hit hits[], int capacity)
{
    int hit_count = 0;
    for (double left = 1;;) { /* ends: each round adds a hit, or returns */
        kado_circle circle = kado_ball_circle(ball);
        kado_vec2 move = kado_scale(ball.velocity, dt * left);
        kado_impact first = {.hit = false};
        for (int i = 0; i < count; i++)
            first = kado_earlier_impact(first, kado_sweep_obstacle(circle, move, obstacles[i]));

        ball.position = kado_add_scaled(ball.position, move, first.hit ? first.t : 1);
        if (!first.hit || hit_count >= capacity)
            return (kado_move){ball, hit_count};
        left *= 1 - first.t;

        /* All that is hit at this moment from the same side acts as one surface. */
        int together = hit_count;
        kado_vec2 normals = {0, 0};
        for (int i = 0; i < count && hit_count < capacity; i++) {
            kado_impact impact = kado_sweep_obstacle(circle, move, obstacles[i]);
            if (impact.hit && impact.t <= first.t + SAME_MOMENT &&
                kado_dot(impact.normal, first.normal) > 0) {
                normals = kado_add(normals, impact.normal);
                hits[hit_count++] = (kado_hit){i, 1 - left, {.point = impact.point}};
            }
        }
        kado_vec2 normal = kado_normalize(normals);
        for (int i = together; i < hit_count; i++)
            hits[i].bounce = kado_bounce_off(ball, hits[i].bounce.point, normal, restitution);
        ball.velocity = kado_reflect(ball.velocity, normal, restitution);
        if (hit_count == together) /* a negative radius or NaN: there is no answer */
            return (kado_move){ball, hit_count};
    }
}
