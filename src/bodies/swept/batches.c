/* Packing contacts into batches of eight, and unpacking their impulses.
 *
 * The contacts of a batch are solved at the same moment, so no two may move the same body. Each
 * contact takes the first colour that neither of its bodies has yet, and joins a batch of that
 * colour. */
#include "swept.h"

#include <string.h>

enum { COLOURS = 32 };

/* A bounce off a body that rests on something would be lost when the solver stops that body. So the
 * speed at which they parted is kept, if the bounce was the only impact that either has had. */
static void keep_bounce(const swept *s, batch *c, int lane, const pair *p)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    if (a->impacts > 1 || b->impacts > 1)
        return;
    kado_vec2 gained = kado_sub(kado_scale(a->acceleration, s->dt - a->time),
                                kado_scale(b->acceleration, s->dt - b->time));
    for (int i = 0; i < p->count; i++) {
        double parting = pair_parting_speed(p, a, b, i) +
                         kado_dot(gained, (kado_vec2){p->normal_x, p->normal_y});
        if (p->gaps[i] <= SLOP * size_of(a, b) && parting > 0) {
            c->target_speed[i][lane] = (float)parting;
            c->gap[i][lane] = 0;
        }
    }
}

static void pack_rolling(const swept *s, batch *c, int lane, const pair *p)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    double radius = a->is_ball && b->is_ball ? size_of(a, b) : a->is_ball ? a->radius : b->radius;
    c->rolling_arm[lane] = (float)(radius * greater(s->world->bodies[p->a].rolling_resistance,
                                                    s->world->bodies[p->b].rolling_resistance));
    c->rolling_impulse[lane] = p->rolling_impulse;
    c->rolling_count++;
}

static void pack_contact(const swept *s, batch *restrict c, int index)
{
    const pair *p = &s->pairs[index];
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    int lane = c->count++;
    c->pair[lane] = index;
    c->a[lane] = a->slot;
    c->b[lane] = b->slot;
    c->inverse_mass_a[lane] = a->inverse_mass;
    c->inverse_mass_b[lane] = b->inverse_mass;
    c->inverse_inertia_a[lane] = a->inverse_inertia;
    c->inverse_inertia_b[lane] = b->inverse_inertia;
    c->normal_x[lane] = p->normal_x;
    c->normal_y[lane] = p->normal_y;
    c->friction[lane] = a->root_of_friction * b->root_of_friction;
    c->has_two_points[lane] = (float)(p->count - 1);
    c->size[lane] = (float)size_of(a, b);
    c->tangent.arm_a[lane] = p->tangent_arm_a;
    c->tangent.arm_b[lane] = p->tangent_arm_b;
    c->tangent.impulse[lane] = p->friction_impulse;

    /* The solver finds velocities for the end of the step. A falling body moves more slowly than
     * that on average, and so covers ½·g·t² less. */
    double left = s->dt - greater(a->time, b->time);
    float allowance = 0;
    if (is_falling(a) != is_falling(b))
        allowance = (float)(kado_dot(s->world->gravity, (kado_vec2){p->normal_x, p->normal_y}) *
                            left * left * (is_falling(a) ? -0.5 : 0.5));
    c->time_left[lane] = (float)left;
    for (int i = 0; i < 2; i++) {
        c->points[i].arm_a[lane] = p->arms_a[i];
        c->points[i].arm_b[lane] = p->arms_b[i];
        c->points[i].impulse[lane] = p->normal_impulses[i];
        c->gap[i][lane] = p->gaps[i] + allowance;
    }
    if (p->has_collided)
        keep_bounce(s, c, lane, p);
    if ((a->resists_rolling || b->resists_rolling) && (a->is_ball || b->is_ball))
        pack_rolling(s, c, lane, p);
}

/* Fills in the world's contact. That of a pair which has collided already shows the impact. */
static void report_contact(const swept *s, const pair *p)
{
    kado_body_contact *contact = &s->parts.contacts[p->contact];
    if (p->has_collided) {
        contact->touches[0].impulse += p->normal_impulses[0] + p->normal_impulses[1];
        contact->friction_impulse += p->friction_impulse;
        return;
    }
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    contact->a = p->a;
    contact->b = p->b;
    contact->normal = (kado_vec2){p->normal_x, p->normal_y};
    contact->friction_impulse = p->friction_impulse;
    int count = 0;
    for (int i = 0; i < p->count; i++) {
        kado_vec2 point = kado_add(a->position, (kado_vec2){p->offsets_x[i], p->offsets_y[i]});
        contact->touches[count] = (kado_body_touch){point, -p->gaps[i], p->normal_impulses[i]};
        count += p->gaps[i] <= a->reach + b->reach || p->normal_impulses[i] > 0;
    }
    contact->count = count;
    if (count == 1)
        contact->touches[1] = (kado_body_touch){.impulse = 0};
}

int kado_swept_pack(const swept *s, bool stiff)
{
    batch *open[COLOURS + 1] = {NULL};
    int count = 0;
    for (int i = 0; i < s->active_count; i++) {
        pair *p = &s->pairs[s->active[i]];
        track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
        if ((a->is_stiff || b->is_stiff) != stiff)
            continue;
        int colour = 0;
        for (unsigned taken = a->colours | b->colours; taken & 1; taken >>= 1)
            colour++;
        /* When the colours have run out, a contact has a batch to itself. */
        if (colour == COLOURS || !open[colour] || open[colour]->count == LANES) {
            if (count == s->batch_capacity) {
                s->world->contacts_dropped++;
                p->normal_impulses[0] = p->normal_impulses[1] = p->friction_impulse = 0;
                report_contact(s, p);
                continue;
            }
            open[colour] = memset(&s->batches[count++], 0, sizeof(batch));
        }
        unsigned bit = colour < COLOURS ? 1U << colour : 0;
        a->colours |= a->is_fixed ? 0 : bit;
        b->colours |= b->is_fixed ? 0 : bit;
        pack_contact(s, open[colour], s->active[i]);
    }
    return count;
}

void kado_swept_unpack(const swept *s, int batch_count)
{
    for (const batch *c = s->batches; c < s->batches + batch_count; c++)
        for (int lane = 0; lane < c->count; lane++) {
            pair *p = &s->pairs[c->pair[lane]];
            p->normal_impulses[0] = c->points[0].impulse[lane];
            p->normal_impulses[1] = c->points[1].impulse[lane];
            p->friction_impulse = c->tangent.impulse[lane];
            p->rolling_impulse = c->rolling_impulse[lane];
            report_contact(s, p);
        }
}
