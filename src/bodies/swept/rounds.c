/* The solver: rounds of sequential impulses, sped up by Nesterov's momentum.
 *
 * In a tall pile, round after round changes the impulses in nearly the same direction. So before
 * each round, the impulses and the velocities are carried on in the direction of the last change. A
 * load then crosses n bodies in about n rounds instead of n². */
#include "swept.h"

/* The rounds stop early when the energy of a round's change is under these fractions of the first
 * round's change, or of the motion itself, which is all that floats can tell apart. They also stop
 * when the bodies move by less than STILL of the smallest radius in a step. */
#define CONVERGED 1e-8
#define NOISE 1e-14
#define STILL 3e-6

/* Otherwise there are `iterations` rounds, times the greatest of these that applies. */
enum {
    ALL_NEW = 64,      /* if every contact is new, and so has no impulse to start from */
    FEW_CONTACTS = 16, /* for a few batches, whose rounds cost little; less and less for more */
    FEW_BATCHES = 4,
    STIFF = 32, /* the same for stiff islands, but never less than 2 */
    STIFF_BATCHES = 16
};

/* Some bodies, and the contacts among them. */
typedef struct {
    int first, end; /* slots */
    bool has_joints, moved;
} group;

static void run_rounds(swept *s, group g, double limit)
{
    double creep = STILL * s->smallest / s->dt;
    double still = creep * creep * s->lightest * (g.end - g.first);
    double first_change = 0;
    for (int round = 1, run = 0;; round++, run++) {
        float momentum = run == 0 ? 0 : 1 - 10 / ((float)run + 40); /* from 3/4 toward 1 */
        s->lanes->extrapolate(&s->slots, g.first, g.end, momentum);
        if (g.has_joints)
            kado_swept_solve_joints(s, g.moved, momentum);
        s->lanes->solve(s, momentum);
        if (round >= limit)
            return;
        if (round > 2 && round % 4 != 0) /* looking costs a tenth of a round */
            continue;
        energies e = s->lanes->measure(&s->slots, g.first, g.end);
        first_change = round == 1 ? e.change : first_change;
        if (e.change <= CONVERGED * first_change + NOISE * e.motion || e.change + e.motion <= still)
            return;
        if (e.change > 2 * first_change) /* it has overshot, so start again with no momentum */
            run = -1;
    }
}

/* Its velocity at the end of the step, if nothing but gravity acts. A body that has been lying on
 * something is owed the whole step's gravity, which the warm start will cancel. */
static kado_vec2 unopposed_velocity(const swept *s, const track *t)
{
    bool has_fallen = t->acceleration.x != 0 || t->acceleration.y != 0;
    double time = t->kind != KADO_BODY_FREE ? 0 : has_fallen ? s->dt - t->time : s->dt;
    return kado_add_scaled(t->velocity, s->world->gravity, time);
}

static void load_slot(const swept *s, int slot, kado_vec2 linear, double spin)
{
    s->slots.now[slot] = (velocity){(float)linear.x, (float)linear.y, (float)spin, 0};
    s->slots.previous[slot] = s->slots.nudges[slot] = (velocity){0, 0, 0, 0};
}

/* Gives slots to the bodies of the stiff islands, or to the others, from `first` on. */
static group gather_group(const swept *s, bool stiff, int first)
{
    group g = {.first = first, .end = first, .has_joints = stiff};
    for (int i = 0; i < s->world->count && (s->may_be_stiff || !stiff); i++) {
        track *t = &s->tracks[i];
        if (t->is_fixed || t->is_stiff != stiff)
            continue;
        const kado_body *body = &s->world->bodies[i];
        t->slot = g.end++;
        t->time_left = (float)(s->dt - t->time);
        t->falls = is_falling(t);
        load_slot(s, t->slot, unopposed_velocity(s, t), t->spin);
        s->slots.inertia[t->slot] = (velocity){(float)body->mass, (float)body->mass,
                                               (float)(body->mass * body->gyration), 0};
    }
    if (g.end % 2 == 1)
        load_slot(s, g.end++, (kado_vec2){0, 0}, 0);
    return g;
}

static double effort_for(const swept *s, group g)
{
    double share = s->new_contacts / (s->active_count + 1.0);
    double for_new = 1 + (ALL_NEW - 1) * share * share;
    double for_few =
        g.has_joints ? greater(STIFF * STIFF_BATCHES / greater(s->batch_count, STIFF_BATCHES), 2)
                     : FEW_CONTACTS * FEW_BATCHES / greater(s->batch_count, FEW_BATCHES);
    return greater(for_new, for_few);
}

static void solve_group(swept *s, group g)
{
    if (g.first == g.end)
        return;
    if (g.has_joints)
        kado_swept_start_joints(s, false);
    kado_swept_pack(s, g.has_joints);
    double effort = effort_for(s, g);
    s->lanes->start(s);
    run_rounds(s, g, effort * s->world->iterations);
    for (int round = 1; round <= effort; round++)
        if (!s->lanes->separate(s))
            break;
    kado_swept_unpack(s);
    if (g.has_joints)
        kado_swept_finish_joints(s, false);
}

/* Adds to a body what the rounds have added to its slot, which was loaded with `loaded`. */
static void take_changes(const swept *s, track *t, kado_vec2 loaded)
{
    velocity solved = s->slots.now[t->slot];
    t->is_loaded = (solved.x != (float)loaded.x) | (solved.y != (float)loaded.y);
    t->velocity =
        kado_add(loaded, (kado_vec2){solved.x - (float)loaded.x, solved.y - (float)loaded.y});
    t->spin += solved.spin - (float)t->spin;
}

void kado_swept_solve(swept *s)
{
    load_slot(s, 0, (kado_vec2){0, 0}, 0);
    group stiff = gather_group(s, true, FIRST_SLOT), others = gather_group(s, false, stiff.end);
    solve_group(s, stiff);
    solve_group(s, others);
    s->stiff_end = stiff.end;
    for (track *t = s->tracks; t < s->tracks + s->world->count; t++) {
        if (t->is_fixed)
            continue;
        take_changes(s, t, unopposed_velocity(s, t));
        /* The path that ends with this velocity. */
        t->acceleration = is_falling(t) ? s->world->gravity : (kado_vec2){0, 0};
        t->velocity = kado_add_scaled(t->velocity, t->acceleration, t->time - s->dt);
        t->placed_at = -1;
    }
}

void kado_swept_settle_joints(swept *s)
{
    track *end = s->tracks + s->world->count;
    for (const track *t = s->tracks; t < end; t++)
        if (t->is_stiff)
            load_slot(s, t->slot, t->velocity, t->spin);
    s->first_batch = NO_BATCH;
    kado_swept_start_joints(s, true);
    run_rounds(s, (group){FIRST_SLOT, s->stiff_end, .has_joints = true, .moved = true},
               (double)STIFF * s->world->iterations);
    kado_swept_finish_joints(s, true);
    for (track *t = s->tracks; t < end; t++)
        if (t->is_stiff)
            take_changes(s, t, t->velocity);
}
