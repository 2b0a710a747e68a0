#include <kado/flight.h>

#include <kado/contact.h>
#include <kado/parabola.h>
#include <math.h>

#define SHORTEST_BOUNCE 1e-4 /* s */
#define CORNER_HOP 1e-3      /* s */
#define TOUCHING 1e-9        /* a gap this small is rounding */
#define NO_ROOM 1e-3         /* of the radius */

/* Counts of impacts back and forth between two surfaces, with no room to move. */
enum { WEDGED_AFTER = 8, HELD_AFTER = 16 };

static const kado_vec2 STILL = {0, 0};

/* The stretch of flight up to the next change: what pulls the ball, and for how long. */
typedef struct {
    kado_vec2 acceleration;
    double duration;
} stretch;

/* What the squeeze and wedge rules remember within one step. */
typedef struct {
    int paddle_blows; /* with a wall between each and the next */
    bool wall_since_blow;
    int rattles;      /* impacts to and fro with no room */
    kado_vec2 normal; /* of the last impact */
    bool held;        /* still, by a wedge */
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

/* A wedge holds the ball up. If the paddle is moving, it may soon let go. */
static stretch held_stretch(const kado_room *room, double time_left)
{
    bool moving = kado_length_squared(room->paddle_velocity) > 0;
    return (stretch){STILL, moving ? fmin(CORNER_HOP, time_left) : time_left};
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

/* The squeeze rule. Returns whether the paddle pushes the ball along with no bounce. It may also
 * stop the paddle. */
static bool squeezed(pressure *p, kado_room *room, kado_impact impact, bool on_paddle)
{
    bool blow = on_paddle && kado_dot(room->paddle_velocity, impact.normal) > 0;
    if (blow && (p->paddle_blows == 0 || p->wall_since_blow))
        p->paddle_blows++;
    p->wall_since_blow = !on_paddle;
    if (blow && p->paddle_blows >= 3)
        room->paddle_velocity = STILL;
    return blow && p->paddle_blows >= 2;
}

/* The wedge rule: for how many impacts has the ball gone to and fro with no room? */
static int count_rattles(pressure *p, kado_ball ball, kado_impact impact)
{
    double room = fabs(kado_dot(ball.velocity, impact.normal)) * impact.t;
    bool opposite = kado_dot(impact.normal, p->normal) < 0;
    p->rattles = room <= NO_ROOM * ball.radius ? p->rattles + opposite : 0;
    p->normal = impact.normal;
    return opposite ? p->rattles : 0;
}

/* Reflects the ball as seen from the surface, with the rest and rolling rules. */
static kado_bounce rebound(kado_ball ball, kado_impact impact, kado_vec2 surface, kado_vec2 gravity,
                           double restitution)
{
    kado_vec2 n = impact.normal;
    kado_vec2 v = kado_reflect(kado_sub(ball.velocity, surface), n, restitution);
    double away = kado_dot(v, n), pull = -kado_dot(gravity, n);
    if (n.x == 0 || n.y == 0) {
        if (2 * away < pull * SHORTEST_BOUNCE)
            v = kado_add_scaled(v, n, -away);
    } else {
        /* Going round a corner takes v²/r of the pull. The ball leans on it only if the pull is
         * more. */
        double around = kado_cross(n, v), lean = pull - around * around / ball.radius;
        if (2 * away < lean * CORNER_HOP)
            v = kado_add_scaled(v, n, lean * CORNER_HOP / 2 - away);
    }
    return (kado_bounce){ball.position,        impact.point, n,          ball.velocity,
                         kado_add(v, surface), surface,      restitution};
}

static kado_bounce respond(pressure *p, kado_room *room, kado_ball ball, kado_impact impact,
                           bool on_paddle)
{
    int rattles = count_rattles(p, ball, impact);
    bool sticks = squeezed(p, room, impact, on_paddle) || rattles >= WEDGED_AFTER;
    kado_bounce bounce = rebound(ball, impact, on_paddle ? room->paddle_velocity : STILL,
                                 room->gravity, sticks ? 0 : room->restitution);
    p->held = rattles >= HELD_AFTER;
    if (p->held)
        bounce.after = STILL;
    return bounce;
}

static kado_impact predict_walls(kado_ball ball, const kado_room *room, stretch next)
{
    kado_impact first = {.hit = false};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall wall = kado_aabb_wall(room->walls, side);
        first = kado_earlier_impact(
            first, kado_predict_wall(ball, next.acceleration, wall, next.duration));
    }
    return first;
}

static kado_impact predict_paddle(kado_ball ball, const kado_room *room, stretch next)
{
    if (!room->has_paddle || kado_point_in_aabb(ball.position, room->paddle))
        return (kado_impact){.hit = false};
    return kado_predict_aabb(ball, next.acceleration, room->paddle, room->paddle_velocity,
                             next.duration);
}

kado_flight kado_fly(kado_ball ball, kado_room room, double dt)
{
    kado_flight flight = {.bounces = 0};
    pressure p = {0};
    ball = freed(ball, &room);

    double left = dt;
    for (int i = 0; i < KADO_FLIGHT_MAX_IMPACTS && left > 0; i++) {
        stretch next = p.held ? held_stretch(&room, left) : next_stretch(ball, &room, left);
        p.held = false;
        kado_impact wall = predict_walls(ball, &room, next);
        kado_impact first = kado_earlier_impact(wall, predict_paddle(ball, &room, next));

        double t = first.hit ? first.t : next.duration;
        ball = kado_step_constant_acceleration(ball, next.acceleration, t);
        room.paddle = kado_aabb_moved(room.paddle, kado_scale(room.paddle_velocity, t));
        left -= t;
        if (!first.hit)
            continue;

        bool on_paddle = !wall.hit || first.t < wall.t;
        flight.last = respond(&p, &room, ball, first, on_paddle);
        flight.last_time = dt - left;
        flight.bounces++;
        ball.velocity = flight.last.after;
    }
    flight.ball = ball;
    flight.paddle = room.paddle;
    return flight;
}
