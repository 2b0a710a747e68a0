/* Packing contacts into batches of eight, and unpacking their impulses.
 *
 * The contacts of a batch are solved at the same moment, so no two may move the same body. Each
 * contact takes the first colour that neither of its bodies has yet, and joins a batch of that
 * colour. */
#include "swept.h"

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
        if (p->gaps[i] <= SLOP * p->size)
            c->target_speed[i][lane] = (float)parting;
    }
}

static void pack_contact(const swept *s, batch *c, int index)
{
    const pair *p = &s->pairs[index];
    int lane = c->count++;
    c->pair[lane] = index;
    c->body_a[lane] = p->a;
    c->body_b[lane] = p->b;
    c->a[lane] = s->tracks[p->a].slot;
    c->b[lane] = s->tracks[p->b].slot;
    if (p->has_collided)
        keep_bounce(s, c, lane, p);
}

/* Fills in the world's contact. That of a pair which has collided already shows the impact. */
static inline void report_contact(const swept *s, pair *p)
{
    kado_body_contact *contact = &s->parts.contacts[p->contact];
    p->contact = NO_CONTACT;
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

    /* The nearer point comes first, and the other is left out if it is out of reach. */
    int near = p->gaps[1] < p->gaps[0], far = 1 - near;
    bool has_two =
        (p->count == 2) & ((p->gaps[far] <= a->reach + b->reach) | (p->normal_impulses[far] > 0));
    contact->count = 1 + has_two;
    for (int i = 0; i < 2; i++) {
        kado_vec2 offset = {p->offsets_x[near ^ i], p->offsets_y[near ^ i]};
        contact->touches[i] = (kado_body_touch){kado_add(a->position, offset), -p->gaps[near ^ i],
                                                p->normal_impulses[near ^ i]};
    }
}

/* The batches of one colour and number of points, as a list. */
typedef struct {
    batch *first, *last;
} colour_list;

static void open_batch(swept *s, colour_list *list, int points_each)
{
    batch *c = &s->batches[s->batch_count];
    for (int lane = 0; lane < LANES; lane++) {
        c->pair[lane] = NO_PAIR;
        c->body_a[lane] = c->body_b[lane] = KADO_NO_BODY;
        c->a[lane] = c->b[lane] = 0;
        c->target_speed[0][lane] = c->target_speed[1][lane] = 0;
    }
    c->count = 0;
    c->points_each = points_each;
    if (list->last)
        list->last->next = s->batch_count;
    else
        list->first = c;
    list->last = c;
    s->batch_count++;
}

void kado_swept_pack(swept *s, bool stiff)
{
    colour_list lists[2 * (COLOURS + 1)] = {{NULL, NULL}};
    s->batch_count = 0;
    for (int i = 0; i < s->active_count; i++) {
        pair *p = &s->pairs[s->active[i]];
        track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
        if ((a->is_stiff | b->is_stiff) != stiff)
            continue;
        unsigned taken = a->colours | b->colours, bit = ~taken & (taken + 1); /* the lowest 0 */
        colour_list *list = &lists[2 * (bit ? lowest_bit(bit) : COLOURS) + p->count - 1];
        /* When the colours have run out, a contact has a batch to itself. */
        if (bit == 0 || !list->last || list->last->count == LANES) {
            if (s->batch_count == s->batch_capacity) {
                s->world->contacts_dropped++;
                forget_impulses(p);
                report_contact(s, p);
                continue;
            }
            open_batch(s, list, p->count);
        }
        a->colours |= a->is_fixed ? 0 : bit;
        b->colours |= b->is_fixed ? 0 : bit;
        pack_contact(s, list->last, s->active[i]);
    }
    /* A round takes one colour after another. In the order of the pile, momentum is less stable. */
    s->first_batch = NO_BATCH;
    for (int i = 2 * COLOURS + 1; i >= 0; i--)
        if (lists[i].first) {
            lists[i].last->next = s->first_batch;
            s->first_batch = (int)(lists[i].first - s->batches);
        }
}

void kado_swept_unpack(const swept *s)
{
    for (const batch *c = s->batches; c < s->batches + s->batch_count; c++)
        for (int lane = 0; lane < c->count; lane++) {
            pair *p = &s->pairs[c->pair[lane]];
            p->normal_impulses[0] = c->points[0].impulse[lane];
            p->normal_impulses[1] = c->points[1].impulse[lane];
            p->friction_impulse = c->tangent.impulse[lane];
            p->rolling_impulse = c->rolling_impulse[lane];
            report_contact(s, p);
        }
}
