/* The impulses at the contacts: sequential impulses.
 *
 * Each contact accumulates its impulse over the step, and the limits apply to that total: the
 * normal impulse may not pull, and the friction impulse may not exceed μ times the normal impulse.
 * So a later round can take back part of what an earlier one applied. Every impulse acts on both
 * bodies at one point, equal and opposite, which conserves momentum and angular momentum.
 *
 * Overlap is removed afterwards by split impulses: the same calculation is done on a second set of
 * velocities, which move the bodies once and are then thrown away. If overlap were removed with
 * real velocity, a warm-started pile would shake itself apart.
 */
#include "parts.h"

#include <math.h>

/* This fraction of each body's inverse mass is added to every row. Without it, an impulse aimed
 * straight at a pin, or two contact points in one place, would cause a division by zero. */
#define LEAST_INVERSE_MASS 1e-9

enum { STRETCHES = 4 };

static motion motion_of(const kado_body *body)
{
    if (!can_move(body))
        return (motion){{0, 0}, 0, 0, 0};
    double inverse_inertia = 1 / (body->mass * body->gyration);
    if (body->kind == KADO_BODY_PINNED)
        return (motion){{0, 0}, body->spin, 0, inverse_inertia};
    return (motion){body->velocity, body->spin, 1 / body->mass, inverse_inertia};
}

/* How fast the two bodies move apart at a contact point, in the direction of the row. */
static inline double relative_speed(const constraint_row *row, kado_vec2 direction, const motion *a,
                                    const motion *b)
{
    return kado_dot(kado_sub(a->velocity, b->velocity), direction) +
           (a->spin * row->arm_a - b->spin * row->arm_b);
}

/* An impulse changes both the spins of the bodies and the velocities of their centres. */
static inline void apply_angular_impulse(const constraint_row *row, double impulse, motion *a,
                                         motion *b)
{
    a->spin += a->inverse_inertia * row->arm_a * impulse;
    b->spin -= b->inverse_inertia * row->arm_b * impulse;
}

static inline void apply_linear_impulse(kado_vec2 normal, double normal_impulse,
                                        double tangent_impulse, motion *a, motion *b)
{
    kado_vec2 impulse = kado_rotate((kado_vec2){normal_impulse, tangent_impulse}, normal);
    a->velocity = kado_add_scaled(a->velocity, impulse, a->inverse_mass);
    b->velocity = kado_add_scaled(b->velocity, impulse, -b->inverse_mass);
}

/* The relative speed that an impulse of 1 in one row adds in another row of the same direction. For
 * a row and itself, this is 1 ÷ its effective mass. */
static double coupling_between(const constraint_row *row, const constraint_row *other,
                               const motion *a, const motion *b)
{
    return a->inverse_mass + b->inverse_mass + a->inverse_inertia * row->arm_a * other->arm_a +
           b->inverse_inertia * row->arm_b * other->arm_b;
}

typedef struct {
    const kado_body *body;
    const motion *motion;
} solver_body;

static inline constraint_row row_at(kado_vec2 point, kado_vec2 direction, double impulse,
                                    solver_body a, solver_body b)
{
    constraint_row row = {.arm_a = kado_cross(kado_sub(point, a.body->position), direction),
                          .arm_b = kado_cross(kado_sub(point, b.body->position), direction),
                          .impulse = impulse};
    row.inverse_effective_mass =
        coupling_between(&row, &row, a.motion, b.motion) +
        LEAST_INVERSE_MASS * (a.motion->inverse_inertia * a.body->gyration +
                              b.motion->inverse_inertia * b.body->gyration);
    row.effective_mass = 1 / row.inverse_effective_mass;
    return row;
}

/* The least speed at which the bodies must separate at a contact point. If there is still a gap (a
 * speculative contact), it is negative: they may close the gap in this step, but go no farther. */
static double target_speed(double depth, double approach, double resting, solver_body a,
                           solver_body b, double dt)
{
    double restitution = greater(a.body->restitution, b.body->restitution);
    bool bounces = restitution > 0 && approach > resting && approach * dt > -depth;
    double gap = greater(-depth - SLOP * lesser(a.body->radius, b.body->radius), 0);
    return bounces ? restitution * approach : -gap / dt;
}

static void prepare(constraint *c, const kado_body_contact *contact, solver_body a, solver_body b,
                    double resting, double dt)
{
    c->a = contact->a;
    c->b = contact->b;
    c->count = contact->count == 2 ? 2 : 1;
    c->normal = contact->normal;
    c->friction = sqrt(a.body->friction * b.body->friction);
    for (int i = 0; i < c->count; i++) {
        const kado_body_touch *touch = &contact->touches[i];
        c->normal_rows[i] = row_at(touch->point, c->normal, touch->impulse, a, b);
        double approach = -relative_speed(&c->normal_rows[i], c->normal, a.motion, b.motion);
        c->normal_rows[i].target_speed = target_speed(touch->depth, approach, resting, a, b, dt);
    }
    if (c->count == 2) {
        c->coupling = coupling_between(&c->normal_rows[0], &c->normal_rows[1], a.motion, b.motion);
        c->inverse_determinant = 1 / (c->normal_rows[0].inverse_effective_mass *
                                          c->normal_rows[1].inverse_effective_mass -
                                      c->coupling * c->coupling);
    } else {
        c->normal_rows[1] = (constraint_row){.impulse = 0};
    }
    kado_vec2 middle =
        kado_scale(kado_add(contact->touches[0].point, contact->touches[c->count - 1].point), 0.5);
    c->friction_row =
        row_at(middle, kado_perpendicular(c->normal), contact->friction_impulse, a, b);
}

/* Sets the accumulated impulse of a row, updates the spins, and returns the change in the impulse.
 */
static inline double set_impulse(constraint_row *row, double total, motion *a, motion *b)
{
    double change = total - row->impulse;
    row->impulse = total;
    apply_angular_impulse(row, change, a, b);
    return change;
}

static inline double solve_one_point(constraint *c, motion *a, motion *b)
{
    constraint_row *p = &c->normal_rows[0];
    double total =
        p->impulse + (p->target_speed - relative_speed(p, c->normal, a, b)) * p->effective_mass;
    return set_impulse(p, greater(total, 0), a, b);
}

/* A block solver: two normal impulses are found together, from two simultaneous equations. If they
 * were found one after the other, the body would rock between the two points. */
static inline double solve_two_points(constraint *c, motion *a, motion *b)
{
    constraint_row *p = &c->normal_rows[0], *q = &c->normal_rows[1];
    double p_error = p->target_speed - relative_speed(p, c->normal, a, b),
           q_error = q->target_speed - relative_speed(q, c->normal, a, b);
    double p_impulse = p->impulse + (q->inverse_effective_mass * p_error - c->coupling * q_error) *
                                        c->inverse_determinant;
    double q_impulse = q->impulse + (p->inverse_effective_mass * q_error - c->coupling * p_error) *
                                        c->inverse_determinant;
    if (lesser(p_impulse, q_impulse) < 0) {
        /* One point would have to pull, so only the other can be active. These are the speeds that
         * the points would lack if neither had any impulse. */
        double p_needs =
            p_error + p->inverse_effective_mass * p->impulse + c->coupling * q->impulse;
        double q_needs =
            q_error + q->inverse_effective_mass * q->impulse + c->coupling * p->impulse;
        p_impulse = greater(p_needs * p->effective_mass, 0);
        bool p_is_enough = c->coupling * p_impulse >= q_needs;
        p_impulse = p_is_enough ? p_impulse : 0;
        q_impulse = p_is_enough ? 0 : greater(q_needs * q->effective_mass, 0);
    }
    double change = set_impulse(p, p_impulse, a, b);
    return change + set_impulse(q, q_impulse, a, b);
}

/* Coulomb's law: friction stops the sliding, if μ times the normal impulse is enough for that. */
static inline double solve_friction(constraint *c, motion *a, motion *b)
{
    double most = c->friction * (c->normal_rows[0].impulse + c->normal_rows[1].impulse);
    double total = c->friction_row.impulse -
                   relative_speed(&c->friction_row, kado_perpendicular(c->normal), a, b) *
                       c->friction_row.effective_mass;
    return set_impulse(&c->friction_row, lesser(greater(total, -most), most), a, b);
}

static inline void solve_contact(constraint *restrict c, motion *restrict a, motion *restrict b)
{
    double normal_impulse = c->count == 2 ? solve_two_points(c, a, b) : solve_one_point(c, a, b);
    /* The linear part of the normal impulse does not change the sliding speed, so it can wait. */
    double tangent_impulse = c->friction > 0 ? solve_friction(c, a, b) : 0;
    apply_linear_impulse(c->normal, normal_impulse, tangent_impulse, a, b);
}

static void warm_start(const constraint *c, motion *a, motion *b)
{
    apply_angular_impulse(&c->normal_rows[0], c->normal_rows[0].impulse, a, b);
    apply_angular_impulse(&c->normal_rows[1], c->normal_rows[1].impulse, a, b);
    apply_angular_impulse(&c->friction_row, c->friction_row.impulse, a, b);
    apply_linear_impulse(c->normal, c->normal_rows[0].impulse + c->normal_rows[1].impulse,
                         c->friction_row.impulse, a, b);
}

/* Neighbours in the list share a body, so each would wait for the last. Taking from several
 * stretches of the list in turn lets the processor work on a few at once. */
static void solve_round(constraint constraints[], int count, motion motions[])
{
    int stretch = (count + STRETCHES - 1) / STRETCHES;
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
        prepare(&p.constraints[i], &p.contacts[i], (solver_body){&bodies[a], &p.motions[a]},
                (solver_body){&bodies[b], &p.motions[b]}, resting, dt);
    }

    for (int i = 0; i < world->count; i++)
        if (bodies[i].kind == KADO_BODY_FREE)
            p.motions[i].velocity = kado_add_scaled(p.motions[i].velocity, world->gravity, dt);
    for (int i = 0; i < world->contact_count; i++)
        warm_start(&p.constraints[i], &p.motions[p.contacts[i].a], &p.motions[p.contacts[i].b]);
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
            p.contacts[i].touches[j].impulse = p.constraints[i].normal_rows[j].impulse;
        p.contacts[i].friction_impulse = p.constraints[i].friction_row.impulse;
    }
}

void kado_body_collide(kado_body_contact *contact, const kado_body *body_a, const kado_body *body_b,
                       motion *a, motion *b)
{
    constraint c;
    prepare(&c, contact, (solver_body){body_a, a}, (solver_body){body_b, b}, INFINITY, 1);

    /* Poisson's rule: the impulse that stops the approach, and then e times as much again. */
    double restitution = greater(body_a->restitution, body_b->restitution);
    double stopping = c.count == 2 ? solve_two_points(&c, a, b) : solve_one_point(&c, a, b);
    for (int i = 0; i < c.count; i++) {
        constraint_row *row = &c.normal_rows[i];
        set_impulse(row, (1 + restitution) * row->impulse, a, b);
        contact->touches[i].impulse = row->impulse;
    }
    contact->friction_impulse = solve_friction(&c, a, b);
    apply_linear_impulse(c.normal, (1 + restitution) * stopping, contact->friction_impulse, a, b);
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
            double parting =
                relative_speed(&c->normal_rows[j], c->normal, &p.motions[c->a], &p.motions[c->b]);
            double excess = p.contacts[i].touches[j].depth - parting * dt - SLOP * size;
            c->normal_rows[j].target_speed = lesser(BAUMGARTE * excess, MAX_CORRECTION * size) / dt;
            c->normal_rows[j].impulse = 0;
        }
        c->friction = c->friction_row.impulse = 0;
    }
    for (int i = 0; i < world->count; i++)
        p.motions[i].velocity.x = p.motions[i].velocity.y = p.motions[i].spin = 0;
    solve_round(p.constraints, world->contact_count, p.motions);
    for (int i = 0; i < world->contact_count; i++) {
        const constraint *c = &p.constraints[i];
        keep_angular_momentum(
            &world->bodies[c->a], &world->bodies[c->b],
            kado_scale(c->normal, (c->normal_rows[0].impulse + c->normal_rows[1].impulse) * dt));
    }
}
