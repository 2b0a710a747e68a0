/* What lies after the bodies in a world's block, and the stages of a step that work on it. */
#ifndef KADO_BODIES_PARTS_H
#define KADO_BODIES_PARTS_H

#include <kado/bodies.h>

enum { NO_CONTACT = -1 };

/* A body as the search for contacts sees it. */
typedef struct {
    kado_vec2 own_normals[KADO_MAX_VERTICES]; /* of its edges, before turning */
    kado_vec2 normals[KADO_MAX_VERTICES];     /* and where it is now */
    kado_vec2 vertices[KADO_MAX_VERTICES];
    double margin;     /* how far any of it may go in this step */
    int first_contact; /* heads a list, linked by `next`, of the contacts whose body a this is */
} figure;

/* The bounds of all that a body can reach in this step. These are kept in order of their left
 * sides. */
typedef struct {
    kado_aabb bounds;
    int body;
} extent;

/* A body as the solver sees it. An inverse mass or inertia of 0 means that no impulse moves it. */
typedef struct {
    kado_vec2 velocity;
    double spin, inverse_mass, inverse_inertia;
} motion;

/* One direction in which a contact applies an impulse, at one point: one row of the Jacobian. */
typedef struct {
    double arm_a, arm_b;           /* each body's moment arm: r × direction */
    double inverse_effective_mass; /* the relative speed that an impulse of 1 adds here */
    double effective_mass;         /* the impulse that adds a relative speed of 1 */
    double target_speed;           /* the relative speed to reach */
    double impulse;                /* accumulated over the rounds so far */
} constraint_row;

/* A contact as the solver sees it. Its two points lie on one edge, so they share one friction row.
 */
typedef struct {
    int a, b, count;
    kado_vec2 normal;
    constraint_row normal_rows[2], friction_row;
    double coupling;            /* the speed that an impulse of 1 at one point adds at the other */
    double inverse_determinant; /* of the 2 × 2 matrix of the two normal rows */
    double friction;
} constraint;

typedef struct {
    kado_body_contact *contacts, *last_contacts;
    int contact_capacity;
    constraint *constraints; /* one for each contact */
    figure *figures;         /* these three have one for each body */
    extent *extents;
    motion *motions;
} parts;

parts kado_world_parts(kado_world *world);

/* pairs.c: fills in the world's contacts, each with the impulses that it had a step ago. */
void kado_world_find_contacts(kado_world *world, double dt);

/* touch.c: fills in the normal and the touches of a contact that names its bodies. It has no
 * touches if they are farther apart than their margins. */
void kado_body_find_touches(kado_body_contact *contact, const kado_body bodies[],
                            const figure figures[]);

/* solver.c: gives the bodies their new velocities, and the contacts their impulses. */
void kado_world_solve(kado_world *world, double dt);

/* solver.c, after that: leaves in `motions` what to add, for this step only, to remove overlaps. */
void kado_world_separate(kado_world *world, double dt);

/* grip.c: one round of the pull on the body that is held. Takes and returns its impulse so far. */
kado_vec2 kado_world_pull(const kado_world *world, motion *held, kado_vec2 impulse, double dt);

/* fmin and fmax are calls, and these are one instruction each. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

#endif
