#include "room.h"

void room_move(Ball *b, double dt)
{
    kado_ball moved = kado_step_constant_acceleration(core_ball(*b), (kado_vec2){0, b->g}, dt);
    set_position(b, moved.position);
    set_velocity(b, moved.velocity);
}

WallHits room_bounce_off_walls(Ball *b)
{
    WallHits hits = {0};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_contact wall = kado_collide_circle_wall(core_circle(*b), kado_aabb_wall(ROOM, side));
        bool approaching = kado_dot(core_ball(*b).velocity, wall.normal) < 0;
        if (wall.depth > 0 && approaching) {
            kado_bounce bounce = kado_bounce_off(core_ball(*b), wall.point, wall.normal, b->e);
            set_velocity(b, bounce.after);
            hits.bounces[hits.count] = bounce;
            hits.depths[hits.count++] = wall.depth;
        }
    }
    if (b->e < 1)
        room_put_back(b, hits);
    return hits;
}

void room_put_back(Ball *b, WallHits hits)
{
    for (int i = 0; i < hits.count; i++) {
        b->x += hits.bounces[i].normal.x * hits.depths[i];
        b->y += hits.bounces[i].normal.y * hits.depths[i];
    }
}

static kado_flight fly_exactly(Ball *b, kado_room room, double dt)
{
    kado_ball ball = core_ball(*b);
    kado_flight flight = kado_fly(ball, room, dt);
    set_position(b, flight.ball.position);
    set_velocity(b, flight.ball.velocity);
    return flight;
}

kado_flight room_fly(Ball *b, double dt)
{
    return fly_exactly(b, (kado_room){ROOM, {0, b->g}, .restitution = b->e}, dt);
}

kado_flight room_fly_with_box(Ball *b, kado_aabb box, double speed, double dt)
{
    return fly_exactly(b, (kado_room){ROOM, {0, b->g}, b->e, true, box, {speed, 0}}, dt);
}

bool room_flight_ended_on_box(kado_flight flight)
{
    const double rounding = 1e-6; /* px */
    return flight.bounces > 0 &&
           kado_point_in_aabb(flight.last.point, kado_aabb_grown(ROOM, -rounding));
}
