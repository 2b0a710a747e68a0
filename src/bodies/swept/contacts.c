/* The contacts that the solver must keep from closing in the rest of the step.
 *
 * A contact across a gap is called speculative. It is a plane with no edges, so on its own it would
 * also stop a body that was going to pass by. A sweep checks every one that is about to act. */
#include "swept.h"

/* A pair keeps its points until its bodies have drifted by this fraction of the smaller radius,
 * and by this fraction of the gap between them. */
#define STALE 0.03F
#define STALE_GAP 0.25F
/* Bodies that pass each other by less than this fraction in a step need no sweep. */
#define SLOW 0.05
/* A contact whose normal is closer to level than this slope carries no weight. */
#define UPRIGHT 0.01

static inline bool take_place(const swept *s, pair *p)
{
    kado_world *world = s->world;
    if (p->contact != NO_CONTACT)
        return true;
    /* The last of the room is kept for contacts with a fixed body. */
    int room = s->parts.contact_capacity - world->contact_count;
    if (room <= world->capacity &&
        (room == 0 || !(s->tracks[p->a].is_fixed || s->tracks[p->b].is_fixed))) {
        world->contacts_dropped++;
        return false;
    }
    p->contact = world->contact_count++;
    return true;
}

bool kado_swept_list(swept *s, pair *p)
{
    if (p->contact == NO_CONTACT && take_place(s, p))
        s->listed[s->listed_count++] = (int)(p - s->pairs);
    return p->contact != NO_CONTACT;
}

void kado_swept_describe(const pair *p, const manifold *m, kado_body_contact *contact)
{
    double slop = SLOP * p->size;
    *contact = (kado_body_contact){.a = p->a, .b = p->b, .normal = m->normal};
    for (int i = 0; i < m->count; i++)
        if (m->gaps[i] <= slop)
            contact->touches[contact->count++].point = m->points[i];
}

void kado_swept_sense(swept *s, pair *p, double until)
{
    if (p->contact != NO_CONTACT)
        return;
    manifold m;
    double now = greater(s->tracks[p->a].time, s->tracks[p->b].time);
    kado_swept_measure(s, p, now, &m);
    kado_body_contact contact;
    if (kado_swept_time_of_impact(s, p, now, until, -INFINITY, &m) > until ||
        !kado_swept_list(s, p))
        return;
    kado_swept_describe(p, &m, &contact);
    s->parts.contacts[p->contact] = contact;
}

/* Keeps a manifold in its pair, with the moment arms that the solver needs. */
static void keep_manifold(const swept *s, pair *p, const manifold *m)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    const float old_arms[2] = {p->arms_a[0], p->arms_a[1]};
    const float old_impulses[2] = {p->normal_impulses[0], p->normal_impulses[1]};
    p->count = (short)m->count;
    p->normal_impulses[0] = p->normal_impulses[1] = 0;
    if (m->count == 0)
        return;
    p->normal_x = (float)m->normal.x;
    p->normal_y = (float)m->normal.y;
    int last = m->count - 1;
    p->has_two_points = (float)last;
    for (int i = 0; i < 2; i++) {
        kado_vec2 point = m->points[i & last];
        p->gaps[i] = (float)m->gaps[i & last];
        p->arms_a[i] = (float)kado_cross(kado_sub(point, a->center), m->normal);
        p->arms_b[i] = (float)kado_cross(kado_sub(point, b->center), m->normal);
        p->offsets_x[i] = (float)(point.x - a->position.x);
        p->offsets_y[i] = (float)(point.y - a->position.y);
    }
    /* Friction acts at the nearer point. While both touch, its arm is the same at either. */
    kado_vec2 nearer = m->points[m->gaps[last] < m->gaps[0]];
    p->tangent_arm_a = (float)kado_dot(kado_sub(nearer, a->center), m->normal);
    p->tangent_arm_b = (float)kado_dot(kado_sub(nearer, b->center), m->normal);
    for (int i = 0; i < 2; i++) /* each old impulse goes to the nearer new point */
        p->normal_impulses[fabsf(p->arms_a[1] - old_arms[i]) < fabsf(p->arms_a[0] - old_arms[i])] +=
            old_impulses[i];
}

static bool will_close(const swept *s, const pair *p, const manifold *m, int point, double now)
{
    double left = s->dt - now;
    return m->gaps[point] + kado_swept_parting_speed(s, p, m, point, now + left / 2) * left < 0;
}

/* Replaces a speculative manifold by the one at which the bodies really meet, if they do. Returns
 * whether it changed anything. */
static bool check_by_sweep(const swept *s, const pair *p, double now, manifold *m)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    double size = p->size, passing = passing_distance(s, a, b, now);
    bool bounces = a->bounces || b->bounces;
    if (passing < SLOW * size && !bounces)
        return false;
    int nearer = m->count == 2 && m->gaps[1] < m->gaps[0];
    if (m->count > 0 && m->gaps[nearer] <= (bounces ? SLOP : NEAR) * size) {
        /* They touch already. If they are bouncing in flight, the forecasts have found that the
         * other point does not land in this step, so only the nearer one is kept. */
        if (!bounces || passing < SLOW * size || m->count == 1 || m->gaps[!nearer] <= SLOP * size ||
            a->is_supported || b->is_supported)
            return false;
        m->count = 1;
        m->points[0] = m->points[nearer];
        m->gaps[0] = m->gaps[nearer];
        return true;
    }
    if (m->count == 0 ? m->separation > passing
                      : !will_close(s, p, m, 0, now) && !will_close(s, p, m, m->count - 1, now))
        return false;

    double time = kado_swept_time_of_impact(s, p, now, s->dt, SLOP / 10 * size / s->dt, m);
    if (time > s->dt)
        m->count = 0;
    for (int i = 0; i < m->count; i++) /* the gap that would close at just that time */
        m->gaps[i] -= kado_swept_parting_speed(s, p, m, i, (now + time) / 2) * (time - now);
    return true;
}

static void measure_again(const swept *s, pair *p)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    double now = greater(a->time, b->time);
    manifold m;
    kado_swept_measure(s, p, now, &m);
    p->separation = (float)m.separation;
    bool is_for_this_step_only = check_by_sweep(s, p, now, &m) || a->impacts + b->impacts > 0;
    p->drift = is_for_this_step_only ? INFINITY : 0;
    keep_manifold(s, p, &m);
}

/* While the points are kept, their gaps follow from how the bodies moved in the last step. */
static void update_gaps(pair *p, const track *a, const track *b)
{
    stride moved = stride_between(a->last, b->last);
    float linear = moved.x * p->normal_x + moved.y * p->normal_y;
    p->drift += stride_length(moved);
    for (int i = 0; i < 2; i++)
        p->gaps[i] += linear + (a->last_turn * p->arms_a[i] - b->last_turn * p->arms_b[i]);
}

/* Whether the contact is closed, is not opening, and can bear weight. */
static bool gives_support(const swept *s, const pair *p, const track *a, const track *b)
{
    int nearer = p->gaps[1] < p->gaps[0];
    kado_vec2 normal = {p->normal_x, p->normal_y};
    return p->gaps[nearer] <= NEAR * p->size && pair_parting_speed(p, a, b, nearer) < s->fall &&
           fabs(kado_dot(normal, s->world->gravity)) * s->dt >= UPRIGHT * s->fall &&
           (s->fall > 0 || p->normal_impulses[nearer] > 0);
}

static void limit_clearance(const pair *p, track *a, track *b)
{
    if (a->is_fixed || b->is_fixed) {
        track *mover = a->is_fixed ? b : a;
        mover->clearance = lesser(mover->clearance, mover->core * SKIN + p->separation - p->drift);
    }
}

/* Brings a pair up to date, and returns whether it has a contact that might act. In a pile, near
 * and far pairs come in no order, so & saves a mispredicted branch where && would make one. */
static bool update_pair(const swept *s, pair *p, track *a, track *b)
{
    update_gaps(p, a, b);
    float reach = a->reach + b->reach,
          drift = p->drift + stride_length(stride_between(a->ahead, b->ahead));
    bool is_stale = (drift > STALE * p->size) & (drift > STALE_GAP * p->separation);
    if ((is_stale & (p->separation - p->drift <= reach)) | (a->impacts + b->impacts > 0))
        measure_again(s, p);
    limit_clearance(p, a, b);
    return (p->count > 0) & (p->separation - p->drift <= reach) &
           ((p->gaps[0] <= reach) | (p->gaps[1] <= reach));
}

void kado_swept_find_contacts(swept *s)
{
    for (int i = 0; i < s->tallies->pair_count; i++) {
        pair *p = &s->pairs[i];
        if (p->is_sensed)
            continue;
        track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
        bool had_no_points = p->count == 0;
        if (!update_pair(s, p, a, b) || !take_place(s, p)) {
            forget_impulses(p);
            continue;
        }
        s->active[s->active_count++] = i;
        if (had_no_points)
            s->new_contacts += lesser(p->gaps[0], p->gaps[1]) <= NEAR * p->size;
        if (!(a->finds_support & b->finds_support) && gives_support(s, p, a, b))
            a->finds_support = b->finds_support = true;
    }
}
