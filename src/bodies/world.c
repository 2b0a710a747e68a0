/* A world: its memory, its bodies, and one step. */
#include "parts.h"

#include <math.h>
#include <string.h>

/* Bodies that do not overlap have at most 4 contacts for each body. The rest is for near misses. */
enum { CONTACTS_A_BODY = 6, SPARE_CONTACTS = 32 };

static int within_limit(int capacity)
{
    return (int)kado_clamp(capacity, 0, KADO_WORLD_MAX_BODIES);
}

static int contact_capacity(int capacity)
{
    return CONTACTS_A_BODY * capacity + SPARE_CONTACTS;
}

size_t kado_world_size(int capacity)
{
    capacity = within_limit(capacity);
    size_t a_body = sizeof(kado_body) + sizeof(figure) + sizeof(extent) + sizeof(motion);
    size_t a_contact = 2 * sizeof(kado_body_contact) + sizeof(constraint);
    return sizeof(kado_world) + (size_t)capacity * a_body +
           (size_t)contact_capacity(capacity) * a_contact;
}

const kado_body_contact *kado_world_contacts(const kado_world *world)
{
    return (const kado_body_contact *)(world->bodies + world->capacity);
}

parts kado_world_parts(kado_world *world)
{
    parts p = {.contact_capacity = contact_capacity(world->capacity)};
    p.contacts = (kado_body_contact *)(world->bodies + world->capacity);
    p.last_contacts = p.contacts + p.contact_capacity;
    p.constraints = (constraint *)(p.last_contacts + p.contact_capacity);
    p.figures = (figure *)(p.constraints + p.contact_capacity);
    p.extents = (extent *)(p.figures + world->capacity);
    p.motions = (motion *)(p.extents + world->capacity);
    return p;
}

void kado_world_start(kado_world *world, int capacity, kado_vec2 gravity)
{
    memset(world, 0, kado_world_size(capacity));
    world->gravity = gravity;
    world->iterations = KADO_WORLD_ITERATIONS;
    world->capacity = within_limit(capacity);
    world->grip.body = KADO_NO_BODY;
}

static bool is_sound(const kado_body *body)
{
    double sum = kado_length_squared(body->position) + kado_length_squared(body->velocity) +
                 kado_length_squared(body->rotation) + body->spin + body->mass + body->gyration +
                 body->radius + body->friction + body->restitution;
    bool has_shape =
        body->polygon.count == 0 ||
        (body->polygon.count > 2 && kado_polygon_check(&body->polygon) == KADO_POLYGON_VALID);
    return isfinite(sum) && has_shape && body->radius > 0 && body->gyration > 0 &&
           body->friction >= 0 && kado_length_squared(body->rotation) > 0 &&
           (body->mass > 0 || body->kind == KADO_BODY_FIXED);
}

/* The padding stays zero, so that equal worlds are equal byte for byte. */
static void copy_body(kado_body *to, const kado_body *from)
{
    size_t rest = offsetof(kado_body, radius);
    memset(to, 0, rest);
    to->kind = from->kind;
    to->polygon.count = from->polygon.count;
    memcpy(to->polygon.vertices, from->polygon.vertices,
           (size_t)from->polygon.count * sizeof(kado_vec2));
    memcpy((char *)to + rest, (const char *)from + rest, sizeof *to - rest);
}

bool kado_world_replace(kado_world *world, int index, kado_body body)
{
    if (index < 0 || index >= world->count || !is_sound(&body))
        return false;
    body.rotation = kado_normalize(body.rotation);
    copy_body(&world->bodies[index], &body);
    parts p = kado_world_parts(world);
    for (int i = 0; i < body.polygon.count; i++)
        p.figures[index].own_normals[i] = kado_polygon_normal(&body.polygon, i);

    /* The new body inherits neither the old one's impulses nor the grip. */
    for (int i = 0; i < world->contact_count; i++) {
        kado_body_contact *c = &p.contacts[i];
        if (c->a == index || c->b == index)
            c->touches[0].impulse = c->touches[1].impulse = c->friction_impulse = 0;
    }
    if (world->grip.body == index)
        kado_world_release(world);
    return true;
}

int kado_world_add(kado_world *world, kado_body body)
{
    if (world->count == world->capacity || !is_sound(&body))
        return KADO_NO_BODY;
    int index = world->count++;
    parts p = kado_world_parts(world);
    p.extents[index].body = index;
    p.figures[index].first_contact = NO_CONTACT;
    kado_world_replace(world, index, body);
    return index;
}

void kado_world_step(kado_world *world, double dt)
{
    if (!(dt > 0))
        return;
    kado_world_find_contacts(world, dt);
    kado_world_solve(world, dt);
    kado_world_separate(world, dt);
    const motion *nudges = kado_world_parts(world).motions;
    for (int i = 0; i < world->count; i++) {
        kado_body *body = &world->bodies[i];
        body->position =
            kado_add_scaled(body->position, kado_add(body->velocity, nudges[i].velocity), dt);
        double radians = (body->spin + nudges[i].spin) * dt;
        if (radians != 0) {
            kado_vec2 turned =
                kado_rotate(body->rotation, kado_rotation(radians * (180 / KADO_PI)));
            /* Rounding would slowly stretch it. This close to 1, 1/√s is (3 − s)/2. */
            body->rotation = kado_scale(turned, (3 - kado_length_squared(turned)) / 2);
        }
    }
}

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
            deepest = greater(contacts[i].touches[j].depth, deepest);
    return deepest;
}
