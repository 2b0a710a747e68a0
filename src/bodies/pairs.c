/* The broad phase, which finds the pairs that might touch: sweep and prune.
 *
 * With the bodies in order of their left sides, each need be tried only against those that follow
 * it and begin before it ends. The order changes little in a step, so an insertion sort keeps it.
 */
#include "parts.h"

#include <math.h>
#include <string.h>

/* Works out where the body's edges are, and returns all that it can reach in this step. */
static kado_aabb place(const kado_body *body, figure *f, kado_vec2 gravity, double dt)
{
    if (body->kind == KADO_BODY_REMOVED)
        return NOWHERE;
    bool is_ball = body->polygon.count == 0;
    double speed = rough_length(body->velocity) + rough_length(gravity) * dt +
                   (is_ball ? 0 : fabs(body->spin) * body->radius);
    f->margin = body->kind == KADO_BODY_FIXED ? 0 : speed * dt + NEAR * body->radius;

    kado_vec2 min = body->position, max = min;
    for (int i = 0; i < body->polygon.count; i++) {
        kado_vec2 v =
            kado_add(body->position, kado_rotate(body->polygon.vertices[i], body->rotation));
        f->vertices[i] = v;
        f->normals[i] = kado_rotate(f->own_normals[i], body->rotation);
        min = (kado_vec2){lesser(min.x, v.x), lesser(min.y, v.y)};
        max = (kado_vec2){greater(max.x, v.x), greater(max.y, v.y)};
    }
    double grown = f->margin + (is_ball ? body->radius : 0);
    return (kado_aabb){{min.x - grown, min.y - grown}, {max.x + grown, max.y + grown}};
}

static void sort_by_left_side(extent extents[], int count)
{
    for (int i = 1; i < count; i++) {
        kado_aabb bounds = extents[i].bounds;
        int body = extents[i].body, to = i;
        for (; to > 0 && extents[to - 1].bounds.min.x > bounds.min.x; to--)
            extents[to] = extents[to - 1];
        extents[to].bounds = bounds;
        extents[to].body = body;
    }
}

/* For the warm start: each of the last step's impulses goes to the nearest new contact point. */
static void recall_impulses(kado_body_contact *contact, const parts *p)
{
    int i = p->figures[contact->a].first_contact;
    while (i != NO_CONTACT && p->last_contacts[i].b != contact->b)
        i = p->last_contacts[i].next;
    if (i == NO_CONTACT)
        return;
    const kado_body_contact *last = &p->last_contacts[i];
    kado_body_touch *now = contact->touches;
    for (int j = 0; j < last->count; j++) {
        kado_vec2 was = last->touches[j].point;
        bool second = contact->count == 2 && kado_length_squared(kado_sub(now[1].point, was)) <
                                                 kado_length_squared(kado_sub(now[0].point, was));
        now[second].impulse += last->touches[j].impulse;
    }
    contact->friction_impulse = last->friction_impulse;
}

static void try_pair(kado_world *world, const parts *p, int a, int b)
{
    if (world->bodies[a].kind == KADO_BODY_FIXED && world->bodies[b].kind == KADO_BODY_FIXED)
        return;
    kado_body_contact contact = {.a = a > b ? a : b, .b = a > b ? b : a};
    kado_body_find_touches(&contact, world->bodies, p->figures);
    if (contact.count == 0)
        return;
    if (world->contact_count == p->contact_capacity) {
        world->contacts_dropped++;
        return;
    }
    if (world->method == KADO_WORLD_WARM_START)
        recall_impulses(&contact, p);
    p->contacts[world->contact_count++] = contact;
}

/* Lists each body's contacts, so that they can be recalled. */
static void chain_contacts(const kado_world *world, const parts *p)
{
    for (int i = 0; i < world->count; i++)
        p->figures[i].first_contact = NO_CONTACT;
    for (int i = 0; i < world->contact_count; i++) {
        figure *owner = &p->figures[p->contacts[i].a];
        p->contacts[i].next = owner->first_contact;
        owner->first_contact = i;
    }
}

void kado_world_find_contacts(kado_world *world, double dt)
{
    parts p = kado_world_parts(world);
    chain_contacts(world, &p);
    memcpy(p.last_contacts, p.contacts, (size_t)world->contact_count * sizeof *p.contacts);
    world->contact_count = world->contacts_dropped = 0;

    extent *end = p.extents + world->count;
    for (extent *e = p.extents; e < end; e++)
        e->bounds = place(&world->bodies[e->body], &p.figures[e->body], world->gravity, dt);
    sort_by_left_side(p.extents, world->count);
    for (const extent *e = p.extents; e < end; e++)
        for (const extent *later = e + 1; later < end && later->bounds.min.x <= e->bounds.max.x;
             later++)
            if (greater(e->bounds.min.y, later->bounds.min.y) <=
                lesser(e->bounds.max.y, later->bounds.max.y))
                try_pair(world, &p, e->body, later->body);
}
