/* The broad phase. Each body has padded bounds around its path, and two bodies are a pair for as
 * long as those overlap. Only a body that leaves its bounds has to look for new neighbours, so in a
 * pile there is almost nothing to do. */
#include "swept.h"

/* Bounds are padded by this fraction of the body's radius all round. They are also stretched ahead
 * by this many steps of its motion, but by no more than this many radii. */
#define PADDING 0.15
#define STEPS_AHEAD 3
#define RADII_AHEAD 2

/* The tree is built afresh when its bodies have, on average, changed their bounds this often. */
enum { CHANGES_A_BUILD = 3 };

/* All that a body passes over in the rest of the step. */
static kado_aabb bounds_of_path(const swept *s, int body)
{
    const track *t = &s->tracks[body];
    kado_aabb bounds = {t->position, t->position};
    if (t->is_ball) {
        bounds = bounds_grown(bounds, s->world->bodies[body].radius);
    } else {
        kado_swept_place(s, body, t->time);
        const kado_vec2 *vertices = s->parts.figures[body].vertices;
        for (int i = 0; i < t->corners; i++)
            bounds = bounds_of_both(bounds, (kado_aabb){vertices[i], vertices[i]});
    }
    double left = s->dt - t->time, swing = lesser(fabs(visible_spin(t)) * left, 1) * t->radius;
    return bounds_grown(bounds_swept(bounds, kado_scale(t->velocity, left)),
                        swing + margin_of(s, t));
}

static void update_bounds(const swept *s, int body)
{
    track *t = &s->tracks[body];
    if (s->world->bodies[body].kind == KADO_BODY_REMOVED) {
        kado_swept_set_bounds(s, body, NOWHERE);
        t->bounds_hold_until = INFINITY;
        return;
    }
    kado_aabb path = bounds_of_path(s, body);
    if (t->is_new || room_inside(t->bounds, path) < 0) {
        double ahead =
            lesser(STEPS_AHEAD * s->dt, RADII_AHEAD * t->radius / rough_length(t->velocity));
        double padding = t->is_fixed ? 0 : PADDING * t->radius;
        kado_swept_set_bounds(
            s, body, bounds_grown(bounds_swept(path, kado_scale(t->velocity, ahead)), padding));
        t->needs_pairs = true;
    }
    t->bounds_hold_until = t->odometer + margin_of(s, t) + room_inside(t->bounds, path);
}

bool kado_swept_can_meet(const swept *s, int a, int b)
{
    const track *ta = &s->tracks[a], *tb = &s->tracks[b];
    if ((ta->is_fixed && tb->is_fixed) || (ta->is_sensor && tb->is_sensor) ||
        (ta->groups & tb->ignores) || (tb->groups & ta->ignores))
        return false;
    for (int i = 0; ta->is_jointed && tb->is_jointed && i < s->world->joint_count; i++) {
        const kado_joint *j = &s->parts.joints[i];
        if (j->kind == KADO_JOINT_HINGE && ((j->a == a && j->b == b) || (j->a == b && j->b == a)))
            return false;
    }
    return true;
}

static void link_pair(const swept *s, int index)
{
    pair *p = &s->pairs[index];
    p->next_of_a = s->tracks[p->a].first_pair;
    p->next_of_b = s->tracks[p->b].first_pair;
    s->tracks[p->a].first_pair = s->tracks[p->b].first_pair = index;
    s->tracks[p->a].is_near_fixed |= s->tracks[p->b].is_fixed;
    s->tracks[p->b].is_near_fixed |= s->tracks[p->a].is_fixed;
}

/* The last of the room is kept for pairs with a fixed body, so that a crush stays on the floor. */
static void add_pair(const swept *s, int body, int other)
{
    track *a = &s->tracks[body], *b = &s->tracks[other];
    int reserved = a->is_fixed || b->is_fixed ? 0 : s->world->capacity;
    if (s->tallies->pair_count + reserved >= s->pair_capacity) {
        s->world->contacts_dropped++;
        a->needs_pairs = true;
        a->clearance = b->clearance = 0;
        a->is_near_fixed = b->is_near_fixed = true;
        s->tallies->changes_unchecked = s->world->count; /* the next step drops parted pairs */
        return;
    }
    s->pairs[s->tallies->pair_count] = (pair){.a = body > other ? body : other,
                                              .b = body > other ? other : body,
                                              .drift = INFINITY,
                                              .contact = NO_CONTACT,
                                              .size = a->radius < b->radius ? a->radius : b->radius,
                                              .is_sensed = a->is_sensor || b->is_sensor};
    link_pair(s, s->tallies->pair_count++);
}

static void search_for_pairs(const swept *s, int body)
{
    track *t = &s->tracks[body];
    unsigned search = ++s->tallies->searches, cursor = 1;
    t->needs_pairs = false;
    t->seen_in_search = search;
    for (int i = t->first_pair; i != NO_PAIR; i = next_pair(&s->pairs[i], body))
        s->tracks[other_body(&s->pairs[i], body)].seen_in_search = search;
    for (int other; (other = kado_swept_search(s, &t->bounds, false, &cursor)) != KADO_NO_BODY;)
        if (s->tracks[other].seen_in_search != search && kado_swept_can_meet(s, body, other))
            add_pair(s, body, other);
}

static void drop_parted_pairs(const swept *s)
{
    for (int i = 0; i < s->world->count; i++) {
        s->tracks[i].first_pair = NO_PAIR;
        s->tracks[i].is_near_fixed = false;
    }
    s->tallies->changes_unchecked = 0;
    int kept = 0;
    for (int i = 0; i < s->tallies->pair_count; i++) {
        const track *a = &s->tracks[s->pairs[i].a], *b = &s->tracks[s->pairs[i].b];
        if (a->is_new || b->is_new || !bounds_overlap(&a->bounds, &b->bounds))
            continue;
        if (kept < i)
            s->pairs[kept] = s->pairs[i];
        link_pair(s, kept++);
    }
    s->tallies->pair_count = kept;
}

void kado_swept_find_pairs(const swept *s)
{
    int count = s->world->count;
    bool has_new = false, has_moved = false;
    for (int i = 0; i < count; i++) {
        const track *t = &s->tracks[i];
        if (t->is_new || t->odometer + t->reach > t->bounds_hold_until)
            update_bounds(s, i);
        has_new |= t->is_new;
        has_moved |= t->needs_pairs;
    }
    if (has_new || s->tallies->tree_changes > CHANGES_A_BUILD * count)
        kado_swept_build_tree(s);
    if (has_new || s->tallies->changes_unchecked > count / 3)
        drop_parted_pairs(s);
    for (int i = 0; i < count && has_moved; i++)
        if (s->tracks[i].needs_pairs)
            search_for_pairs(s, i);
}

void kado_swept_find_pairs_of(const swept *s, int body)
{
    update_bounds(s, body);
    if (s->tracks[body].needs_pairs)
        search_for_pairs(s, body);
}
