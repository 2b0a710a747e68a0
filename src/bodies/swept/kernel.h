/* The solver's inner loops. Read ../solver.c first: this is the same calculation, on several
 * contacts at once, with a choice between two results wherever that one has an `if`.
 *
 * lanes_wide.c and lanes_narrow.c each include this, after defining `lanes` as WIDTH floats. Every
 * lane does the same operations in the same order whatever the width, so the bits are the same. */
#ifndef KADO_KERNEL_H
#define KADO_KERNEL_H

#include "swept.h"

#include <string.h>

/* Added to each inverse effective mass, as fractions, so that nothing is divided by zero when two
 * points are in one place or an impulse is aimed straight at a pin. They change how fast the
 * rounds converge, but not what they converge to. */
#define STIFFENING 1e-4F
#define PIN_STIFFENING 1e-6F
#define TINY 1e-30F

/* An overlap of more than DEEP of the smaller radius is opened by LIFT of the excess in a step, but
 * no faster than MAX_LIFT of the speed that gravity adds in one. */
#define DEEP 0.03F
#define LIFT 0.1
#define MAX_LIFT 0.25

enum { CACHE_LINE = 64, CACHED_BATCHES = 400 };

INLINE lanes load(const float *from)
{
    lanes values;
    memcpy(&values, from, sizeof values);
    return values;
}

INLINE void store(float *to, lanes values)
{
    memcpy(to, &values, sizeof values);
}

/* Lanes i to i + WIDTH of a member of the batch c. */
#define GET(member) load(&c->member[i])
#define SET(member, values) store(&c->member[i], values)

/* The four floats that begin at a member, from the elements of an array that lanes i on of the
 * batch c name. */
#define GATHER(array, member, indices)                                                             \
    gather_four((const char *)&(array)->member, (ptrdiff_t)sizeof *(array), &c->indices[i])

typedef struct {
    lanes x, y, spin;
} lane_velocity;

typedef struct {
    lane_velocity a, b;
} lane_bodies;

/* A value for each of a contact's two points. */
typedef struct {
    lanes p, q;
} two;

INLINE lane_bodies gather_both(const batch *c, int i, const velocity v[])
{
    lane_four a = GATHER(v, x, a), b = GATHER(v, x, b);
    return (lane_bodies){{a.at[0], a.at[1], a.at[2]}, {b.at[0], b.at[1], b.at[2]}};
}

INLINE void scatter_both(const batch *c, int i, velocity v[], const lane_bodies *m)
{
    scatter_velocities(v, &c->a[i], m->a.x, m->a.y, m->a.spin);
    scatter_velocities(v, &c->b[i], m->b.x, m->b.y, m->b.spin);
}

INLINE lanes spin_speed(const lane_row *c, int i, const lane_bodies *m)
{
    return m->a.spin * GET(arm_a) - m->b.spin * GET(arm_b);
}

INLINE two normal_speeds(const batch *c, int i, const lane_bodies *m)
{
    lanes linear = (m->a.x - m->b.x) * GET(normal_x) + (m->a.y - m->b.y) * GET(normal_y);
    return (two){linear + spin_speed(&c->points[0], i, m),
                 linear + spin_speed(&c->points[1], i, m)};
}

INLINE void apply_torques(const batch *c, int i, lane_bodies *m, lanes on_a, lanes on_b)
{
    m->a.spin += GET(inverse_inertia_a) * on_a;
    m->b.spin -= GET(inverse_inertia_b) * on_b;
}

INLINE void apply_normal_torques(const batch *c, int i, lane_bodies *m, two impulse)
{
    apply_torques(c, i, m, GET(points[0].arm_a) * impulse.p + GET(points[1].arm_a) * impulse.q,
                  GET(points[0].arm_b) * impulse.p + GET(points[1].arm_b) * impulse.q);
}

INLINE void apply_linear(const batch *c, int i, lane_bodies *m, lanes normal, lanes tangent)
{
    lanes x = GET(normal_x) * normal - GET(normal_y) * tangent;
    lanes y = GET(normal_y) * normal + GET(normal_x) * tangent;
    m->a.x += GET(inverse_mass_a) * x;
    m->a.y += GET(inverse_mass_a) * y;
    m->b.x -= GET(inverse_mass_b) * x;
    m->b.y -= GET(inverse_mass_b) * y;
}

INLINE lanes lane_coupling(const batch *c, int i, const lane_row *row, const lane_row *other)
{
    return GET(inverse_mass_a) + GET(inverse_mass_b) +
           GET(inverse_inertia_a) * load(&row->arm_a[i]) * load(&other->arm_a[i]) +
           GET(inverse_inertia_b) * load(&row->arm_b[i]) * load(&other->arm_b[i]);
}

INLINE void find_effective_masses(batch *c, int i, lanes second)
{
    const lane_row *p = &c->points[0], *q = &c->points[1];
    lanes inverse_inertia = GET(inverse_inertia_a) + GET(inverse_inertia_b);
    lanes extra = inverse_inertia * GET(size) * GET(size) * PIN_STIFFENING + TINY;
    lanes stiffer = 1 + second * STIFFENING;
    lanes k11 = lane_coupling(c, i, p, p) * stiffer + extra;
    lanes k22 = lane_coupling(c, i, q, q) * stiffer + extra;
    lanes k12 = lane_coupling(c, i, p, q) * second;
    lanes mass_p = 1 / k11, mass_q = second / k22, inverse_11 = 1 / (k11 - k12 * (k12 * mass_q));
    SET(k[0], k11);
    SET(k[1], k12);
    SET(k[2], k22);
    SET(inverse_k[0], inverse_11);
    SET(inverse_k[1], -(k12 * mass_q) * inverse_11);
    SET(inverse_k[2], mass_q + (k12 * mass_q) * (k12 * mass_q) * inverse_11);
    SET(points[0].effective_mass, mass_p);
    SET(points[1].effective_mass, mass_q);
    SET(tangent.effective_mass, 1 / (lane_coupling(c, i, &c->tangent, &c->tangent) + extra));
}

INLINE void load_bodies(const swept *s, batch *c, int i)
{
    lane_four a = GATHER(s->tracks, inverse_mass, body_a),
              b = GATHER(s->tracks, inverse_mass, body_b);
    SET(inverse_mass_a, a.at[0]);
    SET(inverse_mass_b, b.at[0]);
    SET(inverse_inertia_a, a.at[1]);
    SET(inverse_inertia_b, b.at[1]);
    SET(friction, a.at[2] * b.at[2]);
    SET(time_left, least(a.at[3], b.at[3]));
}

INLINE void load_rows(const swept *s, batch *c, int i)
{
    lane_four arms = GATHER(s->pairs, arms_a, pair), rest = GATHER(s->pairs, tangent_arm_a, pair);
    lane_four impulses = GATHER(s->pairs, normal_impulses, pair);
    for (int j = 0; j < 2; j++) {
        SET(points[j].arm_a, arms.at[j]);
        SET(points[j].arm_b, arms.at[2 + j]);
        SET(points[j].impulse, impulses.at[j]);
        SET(points[j].previous, impulses.at[j]);
    }
    SET(tangent.arm_a, rest.at[0]);
    SET(tangent.arm_b, rest.at[1]);
    SET(tangent.impulse, impulses.at[2]);
    SET(tangent.previous, impulses.at[2]);
    SET(rolling_impulse, s->has_rolling ? impulses.at[3] : all(0));
    SET(size, rest.at[3]);
    find_effective_masses(c, i, rest.at[2]);
}

INLINE void load_targets(const swept *s, batch *c, int i)
{
    lane_four line = GATHER(s->pairs, normal_x, pair);
    lane_four a = GATHER(s->tracks, falls, body_a), b = GATHER(s->tracks, falls, body_b);
    SET(normal_x, line.at[0]);
    SET(normal_y, line.at[1]);

    /* The solver finds velocities for the end of the step. A falling body is slower than that on
     * average, and so covers ½·g·t² less. */
    lanes gravity =
        line.at[0] * (float)s->world->gravity.x + line.at[1] * (float)s->world->gravity.y;
    lanes left = GET(time_left), allowance = (b.at[0] - a.at[0]) * gravity * left * left * 0.5F;
    for (int j = 0; j < 2; j++) { /* they may close a gap, but go no farther */
        lanes gap = line.at[2 + j] + allowance, bounce = GET(target_speed[j]);
        /* A nudge cannot lift a whole pile, so a deep overlap also gets a little real speed. */
        lanes lift = (-line.at[2 + j] - GET(size) * DEEP) * (float)(LIFT / s->dt);
        bounce = most(bounce, least(lift, all((float)(MAX_LIFT * s->fall))));
        SET(gap[j], gap);
        SET(target_speed[j], if_less(all(0), bounce, bounce, least(-gap, all(0)) / (left + TINY)));
    }
    if (s->has_rolling) {
        lanes curvature = most(a.at[2], b.at[2]), resistance = most(a.at[1], b.at[1]);
        SET(rolling_arm, if_less(all(0), curvature, resistance / (curvature + TINY), all(0)));
        SET(rolling_mass, 1 / (GET(inverse_inertia_a) + GET(inverse_inertia_b) + TINY));
        SET(rolling_previous, GET(rolling_impulse));
    }
}

/* Prepares the rows, and applies the last step's impulses: the warm start. */
KERNEL void start_batches(const swept *s)
{
    velocity *now = s->slots.now;
    for (batch *c = s->batches; c < s->batches + s->batch_count; c++)
        for (int i = 0; i < LANES; i += WIDTH) {
            load_bodies(s, c, i);
            load_rows(s, c, i);
            load_targets(s, c, i);
            lane_bodies m = gather_both(c, i, now);
            two normal = {GET(points[0].impulse), GET(points[1].impulse)};
            lanes tangent = GET(tangent.impulse), rolling = GET(rolling_impulse);
            apply_normal_torques(c, i, &m, normal);
            apply_torques(c, i, &m, GET(tangent.arm_a) * tangent + rolling,
                          GET(tangent.arm_b) * tangent + rolling);
            apply_linear(c, i, &m, normal.p + normal.q, tangent);
            scatter_both(c, i, now, &m);
        }
}

/* The block solver: the new totals, from the old ones and the speeds that are still lacking. */
INLINE two solve_points(const batch *c, int i, two old, two error)
{
    two both = {old.p + (GET(inverse_k[0]) * error.p + GET(inverse_k[1]) * error.q),
                old.q + (GET(inverse_k[1]) * error.p + GET(inverse_k[2]) * error.q)};
    lanes p_needs = error.p + (GET(k[0]) * old.p + GET(k[1]) * old.q);
    lanes q_needs = error.q + (GET(k[1]) * old.p + GET(k[2]) * old.q);
    lanes zero = all(0), p_alone = most(p_needs * GET(points[0].effective_mass), zero);
    lanes q_alone = most(q_needs * GET(points[1].effective_mass), zero);

    /* If either would have to pull, only one acts: p, unless that leaves q short of its speed. */
    lanes pull = least(both.p, both.q), q_gets = GET(k[1]) * p_alone;
    return (two){if_less(pull, zero, if_less(q_gets, q_needs, zero, p_alone), both.p),
                 if_less(pull, zero, if_less(q_gets, q_needs, q_alone, zero), both.q)};
}

/* Carries an impulse on in the direction that the last round moved it; see rounds.c. */
INLINE lanes carried_on(const float *impulse, float *previous, float momentum)
{
    lanes last = load(impulse), change = last - load(previous);
    store(previous, last);
    return last + change * momentum;
}

/* Of a contact's normal impulses, added together. */
typedef struct {
    lanes total, change;
} normal_result;

INLINE normal_result solve_for_one_point(batch *c, int i, lane_bodies *m, float momentum)
{
    lane_row *p = &c->points[0];
    lanes old = carried_on(&p->impulse[i], &p->previous[i], momentum);
    lanes error = GET(target_speed[0]) - normal_speeds(c, i, m).p;
    lanes total = most(old + error * GET(points[0].effective_mass), all(0)), change = total - old;
    SET(points[0].impulse, total);
    apply_torques(c, i, m, GET(points[0].arm_a) * change, GET(points[0].arm_b) * change);
    return (normal_result){total, change};
}

INLINE normal_result solve_for_two_points(batch *c, int i, lane_bodies *m, float momentum)
{
    lane_row *p = &c->points[0], *q = &c->points[1];
    two old = {carried_on(&p->impulse[i], &p->previous[i], momentum),
               carried_on(&q->impulse[i], &q->previous[i], momentum)};
    two speed = normal_speeds(c, i, m);
    two total = solve_points(c, i, old,
                             (two){GET(target_speed[0]) - speed.p, GET(target_speed[1]) - speed.q});
    two change = {total.p - old.p, total.q - old.q};
    SET(points[0].impulse, total.p);
    SET(points[1].impulse, total.q);
    apply_normal_torques(c, i, m, change);
    return (normal_result){total.p + total.q, change.p + change.q};
}

INLINE void resist_rolling(batch *c, int i, lane_bodies *m, lanes load_on_it, float momentum)
{
    lanes old = carried_on(&c->rolling_impulse[i], &c->rolling_previous[i], momentum);
    lanes limit = GET(rolling_arm) * load_on_it;
    lanes total = least(most(old - (m->a.spin - m->b.spin) * GET(rolling_mass), -limit), limit);
    SET(rolling_impulse, total);
    apply_torques(c, i, m, total - old, total - old);
}

static inline batch *batch_after(const swept *s, const batch *c)
{
    int next = c ? c->next : s->first_batch;
#ifdef __GNUC__
    /* The list jumps about, so the processor cannot see what is coming. In a pile that does not fit
     * in its cache, asking for the next but one saves a sixth of a round. */
    if (s->batch_count > CACHED_BATCHES && next != NO_BATCH && s->batches[next].next != NO_BATCH) {
        const char *coming = (const char *)&s->batches[s->batches[next].next];
        for (size_t at = offsetof(batch, count); at < offsetof(batch, gap); at += CACHE_LINE)
            __builtin_prefetch(coming + at);
    }
#endif
    return next == NO_BATCH ? NULL : &s->batches[next];
}

/* One round. */
KERNEL void solve_batches(const swept *s, float momentum)
{
    velocity *now = s->slots.now;
    for (batch *c = batch_after(s, NULL); c; c = batch_after(s, c))
        for (int i = 0; i < LANES; i += WIDTH) {
            lane_bodies m = gather_both(c, i, now);
            lane_row *t = &c->tangent;
            normal_result normal = c->points_each == 2 ? solve_for_two_points(c, i, &m, momentum)
                                                       : solve_for_one_point(c, i, &m, momentum);
            if (s->has_rolling)
                resist_rolling(c, i, &m, normal.total, momentum);

            lanes old_friction = carried_on(&t->impulse[i], &t->previous[i], momentum);
            lanes sliding = (m.a.y - m.b.y) * GET(normal_x) - (m.a.x - m.b.x) * GET(normal_y) +
                            spin_speed(t, i, &m);
            lanes limit = GET(friction) * normal.total;
            lanes friction =
                least(most(old_friction - sliding * GET(tangent.effective_mass), -limit), limit);
            lanes added = friction - old_friction;
            SET(tangent.impulse, friction);
            apply_torques(c, i, &m, GET(tangent.arm_a) * added, GET(tangent.arm_b) * added);
            apply_linear(c, i, &m, normal.change, added);
            scatter_both(c, i, now, &m);
        }
}

KERNEL energies measure_slots(const slot_arrays *slots, int first, int end)
{
    const float *now = (const float *)slots->now, *started = (const float *)slots->started;
    const float *inertia = (const float *)slots->inertia;
    float motions[LANES], changes[LANES];
    for (int lane = 0; lane < LANES; lane += WIDTH) {
        lanes of_motion = all(0), of_change = all(0);
        for (int i = 4 * first + lane; i < 4 * end; i += LANES) {
            lanes value = load(now + i), change = value - load(started + i);
            of_motion += load(inertia + i) * value * value;
            of_change += load(inertia + i) * change * change;
        }
        store(motions + lane, of_motion);
        store(changes + lane, of_change);
    }
    energies total = {0, 0};
    for (int lane = 0; lane < LANES; lane++) {
        total.motion += motions[lane];
        total.change += changes[lane];
    }
    return total;
}

/* Does to the velocities what the next round will do to the impulses. */
KERNEL void extrapolate_slots(const slot_arrays *slots, int first, int end, float momentum)
{
    float *now = (float *)slots->now, *started = (float *)slots->started;
    float *previous = (float *)slots->previous;
    for (int i = 4 * first; i < 4 * end; i += WIDTH) {
        lanes next = carried_on(now + i, previous + i, momentum);
        store(now + i, next);
        store(started + i, next);
    }
}

INLINE lanes correction(const batch *c, int i, lanes gap, lanes speed)
{
    lanes excess = -(gap + speed * GET(time_left)) - GET(size) * (float)SLOP;
    return least(excess * (float)BAUMGARTE, GET(size) * (float)MAX_CORRECTION);
}

/* One round of split impulses, against the overlaps that will be left at the end of the step.
 * Returns whether it found any that is worth another round. */
KERNEL bool separate_batches(const swept *s)
{
    const slot_arrays *slots = &s->slots;
    lanes worst = all(0);
    for (const batch *c = batch_after(s, NULL); c; c = batch_after(s, c))
        for (int i = 0; i < LANES; i += WIDTH) {
            lane_bodies moving = gather_both(c, i, slots->now),
                        m = gather_both(c, i, slots->nudges);
            two speed = normal_speeds(c, i, &moving), nudged = normal_speeds(c, i, &m);
            two error = {correction(c, i, GET(gap[0]), speed.p) - nudged.p,
                         correction(c, i, GET(gap[1]), speed.q) - nudged.q};
            worst = most(most(error.p, error.q) - GET(size) * (float)SLOP, worst);
            two push = solve_points(c, i, (two){all(0), all(0)}, error);
            apply_normal_torques(c, i, &m, push);
            apply_linear(c, i, &m, push.p + push.q, all(0));
            scatter_both(c, i, slots->nudges, &m);
        }
    float worsts[WIDTH];
    store(worsts, worst);
    bool found = false;
    for (int i = 0; i < WIDTH; i++)
        found |= worsts[i] > 0;
    return found;
}

#define KERNEL_FUNCTIONS                                                                           \
    ((lane_functions){start_batches, solve_batches, measure_slots, extrapolate_slots,              \
                      separate_batches})

#endif
