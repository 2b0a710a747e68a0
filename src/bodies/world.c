/* A world: its memory, its bodies, and one step. */
#include "parts.h"

#include <math.h>
#include <string.h>

static int within_limit(int capacity)
{
    return (int)kado_clamp(capacity, 0, KADO_WORLD_MAX_BODIES);
}

/* Where each part begins, in bytes from the start of the block. */
typedef struct {
    size_t contacts, joints, figures, extents, ledger, workspace;
} layout;

static layout layout_for(int capacity)
{
    enum { CACHE_LINE = 64 };
    layout at = {.contacts = sizeof(kado_world) + (size_t)capacity * sizeof(kado_body)};
    at.joints = at.contacts + (size_t)contact_capacity(capacity) * sizeof(kado_body_contact);
    at.figures = at.joints + (size_t)joint_capacity(capacity) * sizeof(kado_joint);
    at.extents = at.figures + (size_t)capacity * sizeof(figure);
    at.ledger = at.extents + (size_t)capacity * sizeof(extent);
    at.workspace = (at.ledger + sizeof(ledger) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    return at;
}

size_t kado_world_size(int capacity)
{
    capacity = within_limit(capacity);
    size_t a_contact = sizeof(kado_body_contact) + sizeof(constraint);
    size_t plain =
        (size_t)contact_capacity(capacity) * a_contact + (size_t)capacity * sizeof(motion);
    size_t swept = kado_swept_size(capacity);
    return layout_for(capacity).workspace + (swept > plain ? swept : plain);
}

const kado_body_contact *kado_world_contacts(const kado_world *world)
{
    return (const kado_body_contact *)((const char *)world + layout_for(world->capacity).contacts);
}

const kado_joint *kado_world_joints(const kado_world *world)
{
    return (const kado_joint *)((const char *)world + layout_for(world->capacity).joints);
}

const figure *kado_world_figures(const kado_world *world)
{
    return (const figure *)((const char *)world + layout_for(world->capacity).figures);
}

parts kado_world_parts(kado_world *world)
{
    char *block = (char *)world;
    layout at = layout_for(world->capacity);
    parts p = {.contact_capacity = contact_capacity(world->capacity),
               .joint_capacity = joint_capacity(world->capacity),
               .contacts = (kado_body_contact *)(block + at.contacts),
               .joints = (kado_joint *)(block + at.joints),
               .figures = (figure *)(block + at.figures),
               .extents = (extent *)(block + at.extents),
               .ledger = (ledger *)(block + at.ledger),
               .workspace = block + at.workspace};
    p.last_contacts = (kado_body_contact *)p.workspace;
    p.constraints = (constraint *)(p.last_contacts + p.contact_capacity);
    p.motions = (motion *)(p.constraints + p.contact_capacity);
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
                 body->radius + body->friction + body->restitution + body->rolling_resistance;
    bool has_shape =
        body->polygon.count == 0 ||
        (body->polygon.count > 2 && kado_polygon_check(&body->polygon) == KADO_POLYGON_VALID);
    return isfinite(sum) && has_shape && body->radius > 0 && body->gyration > 0 &&
           body->friction >= 0 && body->rolling_resistance >= 0 &&
           body->kind != KADO_BODY_REMOVED && kado_length_squared(body->rotation) > 0 &&
           (body->mass > 0 || body->kind == KADO_BODY_FIXED);
}

/* The padding stays zero, so that equal worlds are equal byte for byte. */
static void copy_body(kado_body *to, const kado_body *from)
{
    size_t rest = offsetof(kado_body, radius), end = offsetof(kado_body, is_sensor) + sizeof(bool);
    memset(to, 0, sizeof *to);
    to->kind = from->kind;
    to->polygon.count = from->polygon.count;
    memcpy(to->polygon.vertices, from->polygon.vertices,
           (size_t)from->polygon.count * sizeof(kado_vec2));
    memcpy((char *)to + rest, (const char *)from + rest, end - rest);
}

/* Whatever comes next to this place inherits neither the grip nor the joints. */
static void vacate(kado_world *world, int index)
{
    if (world->grip.body == index)
        kado_world_release(world);
    kado_world_unjoin(world, index);
    kado_swept_forget(world, index);
}

bool kado_world_replace(kado_world *world, int index, kado_body body)
{
    if (index < 0 || index >= world->count || !is_sound(&body))
        return false;
    body.rotation = kado_normalize(body.rotation);
    parts p = kado_world_parts(world);
    p.ledger->removed_bodies -= world->bodies[index].kind == KADO_BODY_REMOVED;
    vacate(world, index);
    copy_body(&world->bodies[index], &body);
    for (int i = 0; i < body.polygon.count; i++)
        p.figures[index].own_normals[i] = kado_polygon_normal(&body.polygon, i);

    /* The new body has touched nothing, and does not start from the old one's impulses. */
    for (int i = 0; i < world->contact_count; i++) {
        kado_body_contact *c = &p.contacts[i];
        if (c->a != index && c->b != index)
            continue;
        c->touches[0].depth = c->touches[1].depth = -body.radius;
        c->touches[0].impulse = c->touches[1].impulse = c->friction_impulse = 0;
    }
    return true;
}

int kado_world_add(kado_world *world, kado_body body)
{
    parts p = kado_world_parts(world);
    int index = p.ledger->removed_bodies > 0 ? 0 : world->count;
    while (has_body(world, index))
        index++;
    if (index == world->capacity || !is_sound(&body))
        return KADO_NO_BODY;
    if (index == world->count)
        p.extents[world->count++].body = index;
    kado_world_replace(world, index, body);
    return index;
}

bool kado_world_remove(kado_world *world, int index)
{
    if (!has_body(world, index))
        return false;
    vacate(world, index);
    kado_body *body = &world->bodies[index];
    copy_body(body, &(kado_body){
                        .kind = KADO_BODY_REMOVED, .position = body->position, .rotation = {1, 0}});
    kado_world_parts(world).ledger->removed_bodies++;
    return true;
}

static void plain_step(kado_world *world, double dt)
{
    kado_world_parts(world).ledger->was_swept = false;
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

void kado_world_step(kado_world *world, double dt)
{
    if (!(dt > 0 && isfinite(dt)))
        return;
    if (world->method == KADO_WORLD_SWEPT)
        kado_swept_step(world, dt);
    else
        plain_step(world, dt);
}
