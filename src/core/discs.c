#include <kado/discs.h>

#include "time_to_meet.h"

#define NO_ROOM 1e-9              /* a gap under this share of a radius */
enum { COLLAPSED_AFTER = 10000 }; /* collisions in a row with no room */

typedef struct {
    double time;
    int a, b;
    kado_vec2 wall_normal;
} meeting;

static double time_to_wall(kado_ball ball, kado_wall wall)
{
    double approach = -kado_dot(ball.velocity, wall.normal);
    if (approach <= 0)
        return INFINITY;
    double gap = kado_wall_distance(ball.position, wall) - ball.radius;
    return gap > 0 ? gap / approach : 0;
}

static double time_to_ball(kado_ball a, kado_ball b)
{
    double speed = fabs(a.velocity.x) + fabs(a.velocity.y); /* roughly: it only scales rounding */
    return time_to_meet(kado_sub(a.position, b.position), kado_sub(a.velocity, b.velocity),
                        a.radius + b.radius, speed);
}

static meeting next_meeting(const kado_disc discs[], int count, kado_aabb walls)
{
    meeting first = {.time = INFINITY};
    for (int a = 0; a < count; a++) {
        kado_ball ball = discs[a].ball;
        kado_wall ahead[] = {kado_aabb_wall(walls, ball.velocity.x < 0 ? KADO_LEFT : KADO_RIGHT),
                             kado_aabb_wall(walls, ball.velocity.y < 0 ? KADO_TOP : KADO_BOTTOM)};
        for (int i = 0; i < 2; i++) {
            double time = time_to_wall(ball, ahead[i]);
            if (time < first.time)
                first = (meeting){time, a, KADO_DISCS_WALL, ahead[i].normal};
        }
        for (int b = a + 1; b < count; b++) {
            double time = time_to_ball(ball, discs[b].ball);
            if (time < first.time)
                first = (meeting){.time = time, .a = a, .b = b};
        }
    }
    return first;
}

static void drift(kado_disc discs[], int count, double time)
{
    for (int i = 0; i < count; i++) {
        kado_ball *ball = &discs[i].ball;
        ball->position = kado_add_scaled(ball->position, ball->velocity, time);
    }
}

/* What the collision will do to discs that have now met. */
static kado_collision work_out(const kado_disc discs[], meeting met, double restitution)
{
    bool wall = met.b == KADO_DISCS_WALL;
    kado_disc a = discs[met.a], b = wall ? (kado_disc){.mass = 0} : discs[met.b];
    kado_vec2 normal = wall ? met.wall_normal : kado_direction(b.ball.position, a.ball.position);
    kado_vec2 point = kado_add_scaled(a.ball.position, normal, -a.ball.radius);

    kado_bounce bounce = kado_bounce_off(a.ball, point, normal, restitution);
    kado_velocity_pair before = {a.ball.velocity, b.ball.velocity}, after = {.a = bounce.after};
    if (!wall)
        after = kado_exchange_impulse(before, a.mass, b.mass, normal, restitution);
    bounce.after = after.a;
    bounce.surface = before.b;
    return (kado_collision){met.a, met.b, a.mass, b.mass, before, after, bounce, 0};
}

/* Discs that have stuck together form a lump, and lumps[i] names the lump of disc i. This joins
 * the lumps of a and b, and gives the whole new lump one velocity. A wall removes the part of that
 * velocity which points into it. */
static void stick(kado_disc discs[], int lumps[], int count, kado_collision *collision)
{
    bool wall = collision->b == KADO_DISCS_WALL;
    int lump = lumps[collision->a], other = wall ? lump : lumps[collision->b];
    kado_vec2 momentum = {0, 0};
    double mass = 0;
    for (int i = 0; i < count; i++) {
        if (lumps[i] == lump || lumps[i] == other) {
            lumps[i] = lump;
            momentum = kado_add_scaled(momentum, discs[i].ball.velocity, discs[i].mass);
            mass += discs[i].mass;
        }
    }
    kado_vec2 velocity = kado_scale(momentum, 1 / mass);
    if (wall)
        velocity = kado_reflect(velocity, collision->bounce.normal, 0);
    else
        collision->after.b = velocity;
    collision->after.a = collision->bounce.after = velocity;
    collision->bounce.restitution = 0;
    for (int i = 0; i < count; i++)
        if (lumps[i] == lump)
            discs[i].ball.velocity = velocity;
}

kado_collisions kado_move_discs(kado_disc discs[], int count, kado_aabb walls, double restitution,
                                double dt)
{
    count = count < KADO_DISCS_MAX ? count : KADO_DISCS_MAX;
    kado_collisions all = {.count = 0};
    int lumps[KADO_DISCS_MAX] = {0}, cramped = 0;

    for (double left = dt; left > 0 && all.count < KADO_DISCS_MAX_COLLISIONS; all.count++) {
        meeting next = next_meeting(discs, count, walls);
        drift(discs, count, fmin(next.time, left));
        if (next.time >= left)
            break;
        left -= next.time;

        kado_collision hit = work_out(discs, next, restitution);
        double gap = next.time * kado_dot(kado_sub(hit.before.b, hit.before.a), hit.bounce.normal);
        cramped = gap <= NO_ROOM * discs[hit.a].ball.radius ? cramped + 1 : 0;
        for (int i = 0; cramped == COLLAPSED_AFTER && i < count; i++)
            lumps[i] = i;
        if (cramped >= COLLAPSED_AFTER)
            stick(discs, lumps, count, &hit);

        discs[hit.a].ball.velocity = hit.after.a;
        if (hit.b != KADO_DISCS_WALL)
            discs[hit.b].ball.velocity = hit.after.b;
        hit.time = dt - left;
        all.last = hit;
    }
    return all;
}
