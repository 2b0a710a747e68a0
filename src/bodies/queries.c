/* Questions about a world, which leave it as it is. */
#include "parts.h"

/* A ray counts as inside an edge within this fraction of the body's radius, so that rounding cannot
 * let it slip between two tiles. */
#define CRACK 1e-12

static const kado_ray_hit NO_HIT = {.body = KADO_NO_BODY};

double kado_world_energy(const kado_world *world)
{
    double energy = 0;
    for (int i = 0; i < world->count; i++) {
        const kado_body *body = &world->bodies[i];
        double moving =
            kado_length_squared(body->velocity) + body->gyration * body->spin * body->spin;
        if (body->kind != KADO_BODY_FIXED)
            energy += body->mass * (moving / 2 - kado_dot(world->gravity, body->position));
    }
    return energy;
}

double kado_world_overlap(const kado_world *world)
{
    const kado_body_contact *contacts = kado_world_contacts(world);
    double deepest = 0;
    for (int i = 0; i < world->contact_count; i++)
        for (int j = 0; j < contacts[i].count; j++)
            deepest = greater(contacts[i].touches[j].depth, deepest); /* a sensor's is 0 */
    return deepest;
}

bool kado_world_touching(const kado_world *world, int a, int b)
{
    const kado_body_contact *contacts = kado_world_contacts(world);
    for (const kado_body_contact *c = contacts; c < contacts + world->contact_count; c++) {
        int other = c->a == a ? c->b : c->b == a ? c->a : KADO_NO_BODY;
        if (!has_body(world, a) || !has_body(world, other) || (b != other && b != KADO_NO_BODY))
            continue;
        double slop = SLOP * lesser(world->bodies[a].radius, world->bodies[other].radius);
        for (int i = 0; i < c->count; i++)
            if (c->touches[i].depth >= -slop || c->touches[i].impulse > 0)
                return true;
    }
    return false;
}

/* The ray is inside the polygon from the last time that it crosses an edge's line inward, until the
 * first time that it crosses one outward. */
static kado_impact ray_at_polygon(const kado_body *body, const figure *f, kado_vec2 start,
                                  kado_vec2 move)
{
    kado_vec2 from = kado_rotate_back(kado_sub(start, body->position), body->rotation);
    kado_vec2 along = kado_rotate_back(move, body->rotation);
    kado_impact entry = {.t = -INFINITY};
    double leaves = 1;
    for (int i = 0; i < body->polygon.count; i++) {
        double height = kado_dot(kado_sub(from, body->polygon.vertices[i]), f->own_normals[i]);
        double descent = -kado_dot(along, f->own_normals[i]), crack = CRACK * body->radius;
        if (height > crack && height - descent > crack)
            return (kado_impact){.hit = false};
        if (descent < -crack)
            leaves = lesser(leaves, (height - crack) / descent);
        if (descent > crack && height / descent > entry.t) {
            entry.t = height / descent;
            entry.normal = kado_rotate(f->own_normals[i], body->rotation);
        }
    }
    entry.hit = entry.t >= 0 && entry.t <= leaves;
    return entry;
}

static kado_impact ray_at_ball(const kado_body *body, kado_vec2 start, kado_vec2 move)
{
    if (kado_distance(start, body->position) < body->radius)
        return (kado_impact){.hit = false};
    return kado_sweep_circles((kado_circle){start, 0}, move,
                              (kado_circle){body->position, body->radius});
}

kado_ray_hit kado_world_cast_ray(const kado_world *world, kado_vec2 start, kado_vec2 move,
                                 unsigned ignores)
{
    kado_ray_hit first = NO_HIT;
    if (!isfinite(rough_length(start) + rough_length(move)))
        return first;
    const figure *figures = kado_world_figures(world);
    for (int i = 0; i < world->count; i++) {
        const kado_body *body = &world->bodies[i];
        if (body->kind == KADO_BODY_REMOVED || body->is_sensor || (body->groups & ignores))
            continue;
        kado_impact found = body->polygon.count > 0 ? ray_at_polygon(body, &figures[i], start, move)
                                                    : ray_at_ball(body, start, move);
        if (found.hit && (first.body == KADO_NO_BODY || found.t < first.t))
            first = (kado_ray_hit){i, found.t, kado_add_scaled(start, move, found.t), found.normal};
    }
    return first;
}
