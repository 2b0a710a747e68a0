#include <kado/flight.h>

#include <kado/contact.h>
#include <kado/parabola.h>
#include <math.h>

#define SHORTEST_BOUNCE 1e-4 /* s */
#define CORNER_HOP 1e-3      /* s */
#define TOUCHING 1e-9        /* a gap this small is rounding */
#define NO_TIME 1e-9         /* s */
enum { WEDGED_AFTER = 8 };   /* impacts in no time */

/* The stretch of flight up to the next change: what pulls the ball, and for how long. */
typedef struct {
    kado_vec2 acceleration;
    double duration;
} stretch;

/* What the squeeze and wedge rules remember within one step. */
typedef struct {
    int paddle_blows; /* with a wall between each and the next */
    bool wall_since_blow;
    int instant_impacts;
} pressure;

static kado_ball put_outside(kado_ball ball, kado_contact contact)
{
    if (contact.depth > TOUCHING)
        ball.position = kado_add_scaled(ball.position, contact.normal, contact.depth);
    return ball;
}

static kado_ball freed(kado_ball ball, const kado_room *room)
{
    if (room->has_paddle)
        ball = put_outside(ball, kado_collide_circle_aabb(kado_ball_circle(ball), room->paddle));
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall wall = kado_aabb_wall(room->walls, side);
        ball = put_outside(ball, kado_collide_circle_wall(kado_ball_circle(ball), wall));
    }
    return ball;
}

static bool rests_on(kado_ball ball, kado_wall surface, kado_vec2 gravity)
{
    return kado_dot(gravity, surface.normal) < 0 && kado_dot(ball.velocity, surface.normal) == 0 &&
           fabs(kado_wall_distance(ball.position, surface) - ball.radius) <= 2 * TOUCHING;
}

/* A surface that carries the ball cancels the part of gravity that points into it. */
static kado_vec2 carried(kado_vec2 acceleration, kado_wall surface)
{
    return kado_reflect(acceleration, surface.normal, 0);
}

static stretch next_stretch(kado_ball ball, const kado_room *room, double time_left)
{
    stretch next = {room->gravity, time_left};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
        if (rests_on(ball, kado_aabb_wall(room->walls, side), room->gravity))
            next.acceleration = carried(next.acceleration, kado_aabb_wall(room->walls, side));

    ball.velocity = kado_sub(ball.velocity, room->paddle_velocity);
    for (kado_region side = KADO_LEFT; room->has_paddle && side <= KADO_BOTTOM; side++) {
        kado_wall face = kado_aabb_face(room->paddle, side);
        kado_ball foot = {kado_add_scaled(ball.position, face.normal, -ball.radius), ball.velocity,
                          0};
        if (!rests_on(ball, face, room->gravity) ||
            !kado_point_in_aabb(foot.position, kado_aabb_grown(room->paddle, 3 * TOUCHING)))
            continue;
        /* The paddle carries it until its foot runs off the end. */
        next.acceleration = carried(next.acceleration, face);
        kado_aabb ends = kado_aabb_grown(room->paddle, 4 * TOUCHING);
        for (kado_region end = KADO_LEFT; end <= KADO_BOTTOM; end++) {
            kado_impact off = kado_predict_wall(foot, next.acceleration, kado_aabb_wall(ends, end),
                                                next.duration);
            if (off.hit)
                next.duration = off.t;
        }
    }
    return next;
}

/* The squeeze and wedge rules. Returns the restitution for this impact, and may stop the paddle. */
static double relieve(pressure *p, kado_room *room, kado_impact impact, bool on_paddle)
{
    p->instant_impacts = impact.t < NO_TIME ? p->instant_impacts + 1 : 0;
    bool blow = on_paddle && kado_dot(room->paddle_velocity, impact.normal) > 0;
    if (blow && (p->paddle_blows == 0 || p->wall_since_blow))
        p->paddle_blows++;
    p->wall_since_blow = !on_paddle;
    if (blow && p->paddle_blows >= 3)
        room->paddle_velocity = (kado_vec2){0, 0};
    bool sticks = (blow && p->paddle_blows >= 2) || p->instant_impacts > WEDGED_AFTER;
    return sticks ? 0 : room->restitution;
}

/* Reflects the ball as seen from the surface, with the rest and rolling rules. */
static kado_bounce rebound(kado_ball ball, kado_impact impact, kado_vec2 surface, kado_vec2 gravity,
                           double restitution)
{
    kado_vec2 n = impact.normal;
    kado_vec2 v = kado_reflect(kado_sub(ball.velocity, surface), n, restitution);
    double away = kado_dot(v, n), pull = -kado_dot(gravity, n);
    bool flat = n.x == 0 || n.y == 0;
    if (flat && 2 * away < pull * SHORTEST_BOUNCE)
        v = kado_add_scaled(v, n, -away);
    else if (!flat && 2 * away < fabs(pull) * CORNER_HOP)
        v = kado_add_scaled(v, n, fabs(pull) * CORNER_HOP / 2 - away);
    return (kado_bounce){ball.position,        impact.point, n,          ball.velocity,
                         kado_add(v, surface), surface,      restitution};
}

kado_flight kado_fly(kado_ball ball, kado_room room, double dt)
{
    kado_flight flight = {.bounces = 0};
    pressure squeeze = {0};
    ball = freed(ball, &room);

    double left = dt;
    for (int i = 0; i < KADO_FLIGHT_MAX_IMPACTS && left > 0; i++) {
        stretch next = next_stretch(ball, &room, left);
        kado_impact wall = {.hit = false}, paddle = {.hit = false};
        for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
            wall = kado_earlier_impact(wall, kado_predict_wall(ball, next.acceleration,
                                                               kado_aabb_wall(room.walls, side),
                                                               next.duration));
        if (room.has_paddle && !kado_point_in_aabb(ball.position, room.paddle))
            paddle = kado_predict_aabb(ball, next.acceleration, room.paddle, room.paddle_velocity,
                                       next.duration);
        kado_impact first = kado_earlier_impact(wall, paddle);

        double t = first.hit ? first.t : next.duration;
        ball = kado_step_constant_acceleration(ball, next.acceleration, t);
        room.paddle = kado_aabb_moved(room.paddle, kado_scale(room.paddle_velocity, t));
        left -= t;
        if (!first.hit)
            continue;

        bool on_paddle = !wall.hit || first.t < wall.t;
        double restitution = relieve(&squeeze, &room, first, on_paddle);
        kado_vec2 surface = on_paddle ? room.paddle_velocity : (kado_vec2){0, 0};
        flight.last = rebound(ball, first, surface, room.gravity, restitution);
        flight.last_time = dt - left;
        flight.bounces++;
        ball.velocity = flight.last.after;
    }
    flight.ball = ball;
    flight.paddle = room.paddle;
    return flight;
}
