/* The impulses at the contacts: sequential impulses.
 *
 * Each contact keeps its total for the step, and it is the total that may not pull or rub too hard.
 * So a later round can take back what an earlier one overdid. Every impulse acts on both bodies,
 * equal and opposite, at one point, which keeps momentum and angular momentum.
 *
 * Overlap is mended afterwards, by the same sums on a second set of velocities that move the bodies
 * once and are thrown away. Mended with real speed, a warm-started pile would shake itself apart.
 */
#include "parts.h"

#include <math.h>

/* Shares of the smaller body's radius. An overlap or a gap under the first counts as just touching,
 * so that a pile can come to rest. The second is the most that a step pushes out. */
#define SLOP 0.0008
#define FARTHEST 0.1
/* The share of an overlap that one step removes. */
#define PUSH_OUT 0.8
/* An approach slower than this many steps of free fall is a body at rest, and does not bounce. */
#define RESTING 2
/* Every body gives by at least this share, so that a push straight at a pin, or two touches in one
 * place, divide nothing by zero. */
#define LEAST_GIVE 1e-9

enum { LANES = 4 };

static motion motion_of(const kado_body *body)
{
    if (body->kind == KADO_BODY_FIXED)
        return (motion){{0, 0}, 0, 0, 0};
    double inverse_inertia = 1 / (body->mass * body->gyration);
    if (body->kind == KADO_BODY_PINNED)
        return (motion){{0, 0}, body->spin, 0, inverse_inertia};
    return (motion){body->velocity, body->spin, 1 / body->mass, inverse_inertia};
}

/* How fast the bodies part along a direction, at a lever. */
static inline double speed_at(const lever *l, kado_vec2 direction, const motion *a, const motion *b)
{
    return kado_dot(kado_sub(a->velocity, b->velocity), direction) +
           (a->spin * l->arm_a - b->spin * l->arm_b);
}

/* An impulse at a lever does two things: it turns the bodies, and it pushes their centres. */
static inline void turn(const lever *l, double impulse, motion *a, motion *b)
{
    a->spin += a->inverse_inertia * l->arm_a * impulse;
    b->spin -= b->inverse_inertia * l->arm_b * impulse;
}

static inline void push(kado_vec2 normal, double along, double across, motion *a, motion *b)
{
    kado_vec2 impulse = kado_rotate((kado_vec2){along, across}, normal);
    a->velocity = kado_add_scaled(a->velocity, impulse, a->inverse_mass);
    b->velocity = kado_add_scaled(b->velocity, impulse, -b->inverse_mass);
}

/* The speed that an impulse of 1 at one lever adds at another of the same direction. */
static double give_between(const lever *l, const lever *other, const motion *a, const motion *b)
{
    return a->inverse_mass + b->inverse_mass + a->inverse_inertia * l->arm_a * other->arm_a +
           b->inverse_inertia * l->arm_b * other->arm_b;
}

typedef struct {
    const kado_body *body;
    const motion *motion;
} party;

static inline lever lever_at(kado_vec2 point, kado_vec2 direction, double impulse, party a, party b)
{
    lever l = {.arm_a = kado_cross(kado_sub(point, a.body->position), direction),
               .arm_b = kado_cross(kado_sub(point, b.body->position), direction),
               .impulse = impulse};
    l.give = give_between(&l, &l, a.motion, b.motion) +
             LEAST_GIVE * (a.motion->inverse_inertia * a.body->gyration +
                           b.motion->inverse_inertia * b.body->gyration);
    l.mass = 1 / l.give;
    return l;
}

/* The least speed at which a touch must part. Across a gap it is negative: the bodies may close it,
 * and no more. */
static double target_speed(double depth, double approach, double resting, party a, party b,
                           double dt)
{
    double restitution = greater(a.body->restitution, b.body->restitution);
    bool bounces = restitution > 0 && approach > resting && approach * dt > -depth;
    double gap = greater(-depth - SLOP * lesser(a.body->radius, b.body->radius), 0);
    return bounces ? restitution * approach : -gap / dt;
}

static void prepare(constraint *c, const kado_body_contact *contact, party a, party b,
                    double resting, double dt)
{
    c->a = contact->a;
    c->b = contact->b;
    c->count = contact->count;
    c->normal = contact->normal;
    c->friction = sqrt(a.body->friction * b.body->friction);
    for (int i = 0; i < c->count; i++) {
        const kado_body_touch *touch = &contact->touches[i];
        c->push[i] = lever_at(touch->point, c->normal, touch->impulse, a, b);
        double approach = -speed_at(&c->push[i], c->normal, a.motion, b.motion);
        c->push[i].target = target_speed(touch->depth, approach, resting, a, b, dt);
    }
    if (c->count == 2) {
        c->shared_give = give_between(&c->push[0], &c->push[1], a.motion, b.motion);
        c->inverse_determinant =
            1 / (c->push[0].give * c->push[1].give - c->shared_give * c->shared_give);
    } else {
        c->push[1] = (lever){.impulse = 0};
    }
    kado_vec2 middle =
        kado_scale(kado_add(contact->touches[0].point, contact->touches[c->count - 1].point), 0.5);
    c->rub = lever_at(middle, kado_perpendicular(c->normal), contact->friction_impulse, a, b);
}

/* Gives a lever a new total, turns the bodies, and returns the change. */
static inline double set_impulse(lever *l, double total, motion *a, motion *b)
{
    double change = total - l->impulse;
    l->impulse = total;
    turn(l, change, a, b);
    return change;
}

static inline double press_one(constraint *c, motion *a, motion *b)
{
    lever *p = &c->push[0];
    double total = p->impulse + (p->target - speed_at(p, c->normal, a, b)) * p->mass;
    return set_impulse(p, greater(total, 0), a, b);
}

/* Two touches are solved at once. One after the other, they would rock the body between them. */
static inline double press_both(constraint *c, motion *a, motion *b)
{
    lever *p = &c->push[0], *q = &c->push[1];
    double p_short = p->target - speed_at(p, c->normal, a, b),
           q_short = q->target - speed_at(q, c->normal, a, b);
    double at_p =
        p->impulse + (q->give * p_short - c->shared_give * q_short) * c->inverse_determinant;
    double at_q =
        q->impulse + (p->give * q_short - c->shared_give * p_short) * c->inverse_determinant;
    if (lesser(at_p, at_q) < 0) {
        /* One would have to pull, so it lets go. With no impulse at all they would need: */
        double p_needs = p_short + p->give * p->impulse + c->shared_give * q->impulse;
        double q_needs = q_short + q->give * q->impulse + c->shared_give * p->impulse;
        at_p = greater(p_needs * p->mass, 0);
        bool p_is_enough = c->shared_give * at_p >= q_needs;
        at_p = p_is_enough ? at_p : 0;
        at_q = p_is_enough ? 0 : greater(q_needs * q->mass, 0);
    }
    double change = set_impulse(p, at_p, a, b);
    return change + set_impulse(q, at_q, a, b);
}

/* Coulomb's law: friction stops the slip if it can do so with μ times the push. */
static inline double rub(constraint *c, motion *a, motion *b)
{
    double most = c->friction * (c->push[0].impulse + c->push[1].impulse);
    double total =
        c->rub.impulse - speed_at(&c->rub, kado_perpendicular(c->normal), a, b) * c->rub.mass;
    return set_impulse(&c->rub, lesser(greater(total, -most), most), a, b);
}

static inline void solve_contact(constraint *restrict c, motion *restrict a, motion *restrict b)
{
    double along = c->count == 2 ? press_both(c, a, b) : press_one(c, a, b);
    double across = c->friction > 0
                        ? rub(c, a, b)
                        : 0; /* square to the normal, so it need not wait for the push */
    push(c->normal, along, across, a, b);
}

static void start_warm(const constraint *c, motion *a, motion *b)
{
    turn(&c->push[0], c->push[0].impulse, a, b);
    turn(&c->push[1], c->push[1].impulse, a, b);
    turn(&c->rub, c->rub.impulse, a, b);
    push(c->normal, c->push[0].impulse + c->push[1].impulse, c->rub.impulse, a, b);
}

/* Neighbours in the list share a body, so each would wait for the last. Taking from several
 * stretches of the list in turn lets the processor work on a few at once. */
static void solve_round(constraint constraints[], int count, motion motions[])
{
    int stretch = (count + LANES - 1) / LANES;
    for (int first = 0; first < stretch; first++)
        for (int i = first; i < count; i += stretch)
            solve_contact(&constraints[i], &motions[constraints[i].a], &motions[constraints[i].b]);
}

void kado_world_solve(kado_world *world, double dt)
{
    parts p = kado_world_parts(world);
    kado_body *bodies = world->bodies;
    for (int i = 0; i < world->count; i++)
        p.motions[i] = motion_of(&bodies[i]);
    double resting = RESTING * kado_length(world->gravity) * dt;
    for (int i = 0; i < world->contact_count; i++) {
        int a = p.contacts[i].a, b = p.contacts[i].b;
        prepare(&p.constraints[i], &p.contacts[i], (party){&bodies[a], &p.motions[a]},
                (party){&bodies[b], &p.motions[b]}, resting, dt);
    }

    for (int i = 0; i < world->count; i++)
        if (bodies[i].kind == KADO_BODY_FREE)
            p.motions[i].velocity = kado_add_scaled(p.motions[i].velocity, world->gravity, dt);
    for (int i = 0; i < world->contact_count; i++)
        start_warm(&p.constraints[i], &p.motions[p.contacts[i].a], &p.motions[p.contacts[i].b]);
    kado_vec2 pull = {0, 0};
    int rounds =
        world->method == KADO_WORLD_ONE_PASS || world->iterations < 1 ? 1 : world->iterations;
    for (int round = 0; round < rounds; round++) {
        if (world->grip.body != KADO_NO_BODY)
            pull = kado_world_pull(world, &p.motions[world->grip.body], pull, dt);
        solve_round(p.constraints, world->contact_count, p.motions);
    }

    for (int i = 0; i < world->count; i++) {
        bodies[i].velocity = p.motions[i].velocity;
        bodies[i].spin = p.motions[i].spin;
    }
    for (int i = 0; i < world->contact_count; i++) {
        for (int j = 0; j < 2; j++)
            p.contacts[i].touches[j].impulse = p.constraints[i].push[j].impulse;
        p.contacts[i].friction_impulse = p.constraints[i].rub.impulse;
    }
}

/* Moving two bodies apart changes their angular momentum if they are passing each other. Their
 * spins make up for it. */
static void keep_angular_momentum(kado_body *a, kado_body *b, kado_vec2 mass_times_shift)
{
    if (a->kind != KADO_BODY_FREE || b->kind != KADO_BODY_FREE)
        return;
    double gained = kado_cross(mass_times_shift, kado_sub(a->velocity, b->velocity));
    double spin = gained / (a->mass * a->gyration + b->mass * b->gyration);
    a->spin -= spin;
    b->spin -= spin;
}

void kado_world_separate(kado_world *world, double dt)
{
    parts p = kado_world_parts(world);
    for (int i = 0; i < world->contact_count; i++) {
        constraint *c = &p.constraints[i];
        double size = lesser(world->bodies[c->a].radius, world->bodies[c->b].radius);
        for (int j = 0; j < c->count; j++) {
            double parting = speed_at(&c->push[j], c->normal, &p.motions[c->a], &p.motions[c->b]);
            double excess = p.contacts[i].touches[j].depth - parting * dt - SLOP * size;
            c->push[j].target = lesser(PUSH_OUT * excess, FARTHEST * size) / dt;
            c->push[j].impulse = 0;
        }
        c->friction = c->rub.impulse = 0;
    }
    for (int i = 0; i < world->count; i++)
        p.motions[i].velocity.x = p.motions[i].velocity.y = p.motions[i].spin = 0;
    solve_round(p.constraints, world->contact_count, p.motions);
    for (int i = 0; i < world->contact_count; i++) {
        const constraint *c = &p.constraints[i];
        keep_angular_momentum(
            &world->bodies[c->a], &world->bodies[c->b],
            kado_scale(c->normal, (c->push[0].impulse + c->push[1].impulse) * dt));
    }
}
