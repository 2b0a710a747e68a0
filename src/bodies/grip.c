/* Dragging a body. The hand is one more impulse for the solver, so contacts can resist it. */
#include "parts.h"

#include <math.h>

/* The hand's greatest acceleration: WEIGHTS times gravity, plus RADII radii per second². */
#define WEIGHTS 10
#define RADII 200
/* The fraction of the way to the target that one step covers. */
#define FOLLOW 0.25
/* Per second: how fast a held body's spin dies, so that it does not swing for ever. */
#define STEADYING 8

static bool covers(const kado_body *body, kado_vec2 point)
{
    kado_polygon outline = kado_body_outline(body);
    return outline.count > 0
               ? kado_collide_circle_polygon((kado_circle){point, 0}, &outline).hit
               : kado_point_in_circle(point, (kado_circle){body->position, body->radius});
}

int kado_world_grab(kado_world *world, kado_vec2 point)
{
    kado_world_release(world);
    if (!isfinite(point.x + point.y))
        return KADO_NO_BODY;
    for (int i = 0; i < world->count; i++) {
        const kado_body *body = &world->bodies[i];
        if (can_move(body) && covers(body, point)) {
            world->grip.body = i;
            world->grip.anchor = kado_rotate_back(kado_sub(point, body->position), body->rotation);
            world->grip.target = point;
        }
    }
    return world->grip.body;
}

void kado_world_drag(kado_world *world, kado_vec2 target)
{
    if (isfinite(target.x + target.y))
        world->grip.target = target;
}

void kado_world_release(kado_world *world)
{
    world->grip.body = KADO_NO_BODY;
}

static kado_vec2 no_longer_than(kado_vec2 v, double most)
{
    double length = kado_length(v);
    return length > most ? kado_scale(v, most / length) : v;
}

kado_vec2 kado_world_pull(const kado_world *world, motion *held, kado_vec2 impulse, double dt)
{
    const kado_body *body = &world->bodies[world->grip.body];
    if (body->kind == KADO_BODY_FIXED)
        return impulse;
    if (impulse.x == 0 && impulse.y == 0) /* the step's first round */
        held->spin /= 1 + STEADYING * dt;
    double strength = WEIGHTS * kado_length(world->gravity) + RADII * body->radius;
    kado_vec2 arm = kado_rotate(world->grip.anchor, body->rotation),
              swing = kado_perpendicular(arm);
    kado_vec2 way = kado_sub(world->grip.target, kado_add(body->position, arm));

    /* Limit the speed, so that the hand can still stop the body at the target. */
    kado_vec2 wanted =
        no_longer_than(kado_scale(way, FOLLOW / dt), sqrt(strength * kado_length(way)));
    kado_vec2 lacking = kado_sub(wanted, kado_add_scaled(held->velocity, swing, held->spin));

    /* The effective mass is least at right angles to the arm. An impulse that is sized for that
     * direction never overshoots in any other. */
    double inverse_effective_mass =
        1 / body->mass + held->inverse_inertia * kado_length_squared(arm);
    kado_vec2 total = no_longer_than(kado_add_scaled(impulse, lacking, 1 / inverse_effective_mass),
                                     body->mass * strength * dt);
    kado_vec2 change = kado_sub(total, impulse);
    held->velocity = kado_add_scaled(held->velocity, change, held->inverse_mass);
    held->spin += held->inverse_inertia * kado_cross(arm, change);
    return total;
}
