/* Impacts, one at a time in the order in which they happen, as in the core's exact gas.
 *
 * Each moves its two bodies to the place where they meet, gives them new paths, and forecasts their
 * next impacts. So a blow travels down a row of balls within one step. Whatever is too slow to
 * bounce, or lands without a bounce on a pile, is left to the solver. */
#include "swept.h"

/* A body that has had this many impacts in a step is being crushed, and is left to the solver. */
enum { MAX_IMPACTS = 64 };
/* A polygon is fast if some part of it goes farther than this fraction of its radius in a step. */
#define FAST 0.5F

static bool is_sooner(appointment a, appointment b)
{
    return a.time < b.time || (a.time == b.time && a.pair < b.pair);
}

/* The queue is a binary heap. */
static void enqueue(swept *s, appointment added)
{
    int at = s->queue_count++;
    for (; at > 0 && is_sooner(added, s->queue[(at - 1) / 2]); at = (at - 1) / 2)
        s->queue[at] = s->queue[(at - 1) / 2];
    s->queue[at] = added;
}

static appointment dequeue(swept *s)
{
    appointment first = s->queue[0], last = s->queue[--s->queue_count];
    int at = 0;
    for (int child = 1; child < s->queue_count; at = child, child = 2 * at + 1) {
        child += child + 1 < s->queue_count && is_sooner(s->queue[child + 1], s->queue[child]);
        if (!is_sooner(s->queue[child], last))
            break;
        s->queue[at] = s->queue[child];
    }
    s->queue[at] = last;
    return first;
}

static bool still_holds(const swept *s, appointment a)
{
    return a.forecast == s->pairs[a.pair].forecast;
}

/* A full queue is mostly outdated forecasts, which can go. If it is not, the bodies are in a crush,
 * and trying again in this step would only take time. */
static bool make_room(swept *s)
{
    int capacity = s->parts.contact_capacity;
    if (s->queue_count == capacity && !s->is_queue_crowded) {
        s->queue_count = 0;
        for (int i = 0; i < capacity; i++)
            if (still_holds(s, s->queue[i]))
                enqueue(s, s->queue[i]);
        s->is_queue_crowded = s->queue_count > capacity / 2;
    }
    return s->queue_count < capacity;
}

static bool is_undisturbed(const track *t)
{
    return t->is_fixed || (!t->is_supported && !t->is_jointed && t->impacts == 0);
}

static bool is_fast_polygon(const track *t)
{
    return stride_length(t->ahead) > FAST * t->radius && !t->is_ball;
}

/* With no bounce, the moment matters only to a ball in flight, whose normal depends on it, and to a
 * polygon that is so fast that a corner of it could pierce a thin wall. */
static bool needs_impacts(const swept *s, const pair *p)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    if (p->is_sensed || a->impacts >= MAX_IMPACTS || b->impacts >= MAX_IMPACTS)
        return false;
    return a->bounces || b->bounces || (a->is_fixed && is_fast_polygon(b)) ||
           (b->is_fixed && is_fast_polygon(a)) ||
           ((a->is_ball || b->is_ball) && is_undisturbed(a) && is_undisturbed(b));
}

/* The greatest approach that counts as resting: what gravity or a load could have caused, or a
 * graze, as of a rolling ball on the corner of the next tile. */
static double resting_speed(const swept *s, const pair *p, kado_vec2 normal)
{
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    double by_gravity = fabs(kado_dot(kado_sub(a->acceleration, b->acceleration), normal)) * s->dt;
    double by_load = (double)(p->normal_impulses[0] + p->normal_impulses[1]) *
                     (a->inverse_mass + b->inverse_mass);
    double by_grazing = SLOP * rough_length(kado_sub(a->velocity, b->velocity));
    return RESTING * lesser(by_gravity + by_load, s->fall) + by_grazing +
           SLOP / 10 * p->size / s->dt;
}

/* Whether even the circles around the two bodies stay apart. It saves measuring most pairs. */
static bool stay_apart(const swept *s, const track *a, const track *b, double now)
{
    kado_vec2 between = kado_sub(kado_add(a->position, move_until(a, now)),
                                 kado_add(b->position, move_until(b, now)));
    double reach =
        (1 + NEAR) * (a->radius + b->radius) + passing_distance(s, a, b, now) + s->fall * s->dt;
    return kado_length_squared(between) > reach * reach;
}

static void forecast(swept *s, int index, double now)
{
    pair *p = &s->pairs[index];
    p->forecast++;
    const track *a = &s->tracks[p->a], *b = &s->tracks[p->b];
    if (!needs_impacts(s, p) || stay_apart(s, a, b, now))
        return;
    manifold m;
    kado_swept_measure(s, p, now, &m);
    double resting = resting_speed(s, p, m.normal);
    double time = kado_swept_time_of_impact(s, p, now, s->dt, resting, &m);
    /* The normal can turn: a sliding body faces the next tile's side, then rests on its top. */
    if (time < s->dt && resting_speed(s, p, m.normal) > resting)
        time = kado_swept_time_of_impact(s, p, time, s->dt, resting_speed(s, p, m.normal), &m);
    if (time < s->dt && make_room(s))
        enqueue(s, (appointment){time, index, p->forecast});
}

/* A pair that collides more than once in a step is listed once, with the total impulse. */
static void list_impact(swept *s, pair *p, const kado_body_contact *impact)
{
    if (!kado_swept_list(s, p))
        return;
    kado_body_contact *listed = &s->parts.contacts[p->contact];
    if (p->has_collided) {
        listed->touches[0].impulse += impact->touches[0].impulse + impact->touches[1].impulse;
        listed->friction_impulse += impact->friction_impulse;
    } else {
        *listed = *impact;
    }
    p->has_collided = true;
}

static motion bring_to_impact(swept *s, int body, double time)
{
    track *t = &s->tracks[body];
    if (t->is_fixed)
        return (motion){{0, 0}, 0, 0, 0};
    for (int i = t->first_pair; s->has_sensor && i != NO_PAIR; i = next_pair(&s->pairs[i], body))
        if (s->pairs[i].is_sensed)
            kado_swept_sense(s, &s->pairs[i], time);
    kado_swept_advance(s, body, time, (velocity){0, 0, 0, 0});
    kado_body *moved = &s->world->bodies[body];
    moved->position = t->position;
    double inverse_mass = 1 / moved->mass;
    return (motion){t->velocity, t->spin, moved->kind == KADO_BODY_FREE ? inverse_mass : 0,
                    inverse_mass / moved->gyration};
}

static void send_off(const swept *s, int body, motion after)
{
    track *t = &s->tracks[body];
    if (t->is_fixed)
        return;
    double lift = -kado_dot(kado_sub(after.velocity, t->velocity), s->world->gravity) * s->dt;
    /* It is knocked off whatever it lay on. If that bore no load, as when two bodies fall side by
     * side, it is still owed the whole step's gravity. */
    if (lift > RESTING * s->fall * s->fall && t->is_loaded && !t->is_jointed)
        t->acceleration = s->world->gravity;
    t->velocity = after.velocity;
    t->spin = after.spin;
    t->impacts++;
    kado_swept_measure_path(s, t);
    kado_swept_find_pairs_of(s, body);
}

static void run_impact(swept *s, int index, double time)
{
    pair *p = &s->pairs[index];
    kado_body_contact impact = kado_swept_impact_at(s, p, time);
    if (impact.count == 0)
        return;
    motion a = bring_to_impact(s, p->a, time), b = bring_to_impact(s, p->b, time);
    kado_body_collide(&impact, &s->world->bodies[p->a], &s->world->bodies[p->b], &a, &b);
    list_impact(s, p, &impact);
    send_off(s, p->a, a);
    send_off(s, p->b, b);

    forecast(s, index, time);
    const int bodies[] = {p->a, p->b};
    for (int side = 0; side < 2; side++) {
        const track *t = &s->tracks[bodies[side]];
        for (int i = t->first_pair; !t->is_fixed && i != NO_PAIR;
             i = next_pair(&s->pairs[i], bodies[side]))
            if (i != index)
                forecast(s, i, time);
    }
}

/* Only a body that flies or moves can start an impact, so a pile at rest costs nothing here. */
static inline bool may_strike(const swept *s, const track *t)
{
    if (!t->is_supported)
        return !t->is_fixed;
    return s->has_bounce ? stride_length(t->ahead) > SLOP / 20 * t->radius : is_fast_polygon(t);
}

void kado_swept_run_impacts(swept *s)
{
    for (int body = 0; body < s->world->count; body++) {
        if (!may_strike(s, &s->tracks[body]))
            continue;
        for (int i = s->tracks[body].first_pair; i != NO_PAIR; i = next_pair(&s->pairs[i], body))
            if (body == s->pairs[i].a || !may_strike(s, &s->tracks[s->pairs[i].a]))
                forecast(s, i, 0);
    }
    while (s->queue_count > 0) {
        appointment next = dequeue(s);
        if (still_holds(s, next))
            run_impact(s, next.pair, next.time);
    }
}
