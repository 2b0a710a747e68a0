/* Tunneling: a ball that is tested only between steps can jump right over a thin wall. */
#include "tunneling.h"

/* Wrong for a fast ball: it tests where the ball lands, and never the path that led there. A ball
 * that loses speed inside the wall is also moved out, because it might never get out by itself. */
Substep move_then_test_wall(Ball *b, kado_aabb wall, double dt)
{
    Substep substep = {.from = core_ball(*b).position};
    room_move(b, dt);
    substep.walls = room_bounce_off_walls(b);

    kado_ball ball = core_ball(*b);
    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(ball), wall);
    if (contact.hit && kado_dot(ball.velocity, contact.normal) < 0) {
        substep.stopped = true;
        substep.bounce = kado_bounce_off(ball, contact.point, contact.normal, b->e);
        set_velocity(b, substep.bounce.after);
        if (b->e < 1 && kado_point_in_aabb(ball.position, wall))
            set_position(b, kado_add_scaled(ball.position, contact.normal, contact.depth));
    }
    return substep;
}

/* The method `substeps` divides dt into equal parts, and calls that function once for each. Each
 * move is shorter, but a faster ball still gets through. */

/* Continuous collision detection: it tests the whole path, so no speed is too high. */
kado_flight sweep_to_wall(Ball *b, kado_aabb wall, double dt)
{
    return room_fly_with_box(b, wall, 0, dt);
}

/* Whether the centre crossed the wall's middle line. A centre exactly on that line bounces to the
 * left, so it counts as being on the left. A ball that began inside the wall is not counted. */
bool got_through(kado_vec2 from, kado_vec2 to, kado_aabb wall)
{
    bool began_inside = wall.min.x < from.x && from.x < wall.max.x;
    return !began_inside && (from.x <= WALL_X) != (to.x <= WALL_X);
}

/* In the core, the sweep is kado_fly under gravity, and kado_sweep_circle_aabb without it. */
