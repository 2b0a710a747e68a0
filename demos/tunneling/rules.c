/* Tunneling: a ball that is tested only between steps can jump clean over a thin wall. */
#include "tunneling.h"

/* Wrong for a fast ball: it tests where the ball lands, and never the way there. */
Stride move_then_test_wall(Ball *b, kado_aabb wall, double dt)
{
    Stride stride = {.from = core_ball(*b).position};
    room_move(b, dt);
    stride.walls = room_bounce_off_walls(b);

    kado_ball ball = core_ball(*b);
    kado_contact contact = kado_collide_circle_aabb(kado_ball_circle(ball), wall);
    if (contact.hit && kado_dot(ball.velocity, contact.normal) < 0) {
        stride.stopped = true;
        stride.bounce = kado_bounce_off(ball, contact.point, contact.normal, b->e);
        set_velocity(b, stride.bounce.after);
        if (b->e < 1 && kado_point_in_aabb(ball.position, wall)) /* too slow to climb out */
            set_position(b, kado_add_scaled(ball.position, contact.normal, contact.depth));
    }
    return stride;
}

/* `substeps` calls that several times a step, with a share of dt each. The jumps are shorter, but
 * a faster ball gets through again. */

/* Tests the whole path, so no speed is too high. */
kado_flight sweep_to_wall(Ball *b, kado_aabb wall, double dt)
{
    return room_fly_with_box(b, wall, 0, dt);
}

/* A centre on the wall's middle line leaves to the left, so it counts as on the left. One that was
 * put inside the wall is on neither side, and has nothing to get through. */
bool got_through(kado_vec2 from, kado_vec2 to, kado_aabb wall)
{
    bool began_inside = wall.min.x < from.x && from.x < wall.max.x;
    return !began_inside && (from.x <= WALL_X) != (to.x <= WALL_X);
}

/* In the core, the sweep is kado_fly under gravity, and kado_sweep_circle_aabb without it. */
