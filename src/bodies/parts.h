/* What lies after the bodies in a world's block, and the stages of a step that work on it. */
#ifndef KADO_BODIES_PARTS_H
#define KADO_BODIES_PARTS_H

#include <kado/bodies.h>
#include <math.h>

/* An overlap under this fraction of the smaller body's radius counts as just touching, so that a
 * pile can come to rest. */
#define SLOP 0.0008
/* Bodies within this fraction of their radii keep their contact, and with it its impulses. */
#define NEAR 0.01
/* The fraction of an overlap that one step removes. */
#define BAUMGARTE 0.8
/* One step pushes two bodies apart by at most this fraction of the smaller one's radius. */
#define MAX_CORRECTION 0.1
/* Bodies that approach more slowly than this many steps of free fall are at rest, and do not
 * bounce. */
#define RESTING 2

/* Bounds that overlap nothing. */
#define NOWHERE ((kado_aabb){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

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
    int removed_bodies, removed_joints; /* so that adding one seldom has to search for a place */
    bool was_swept;                     /* whether the workspace holds what a swept step left */
} ledger;

typedef struct {
    int contact_capacity, joint_capacity;
    kado_body_contact *contacts;
    kado_joint *joints;
    figure *figures; /* one for each body */
    extent *extents; /* likewise */
    ledger *ledger;

    /* The rest of the block. A swept step divides it in its own way, and the others like this. */
    char *workspace;
    kado_body_contact *last_contacts;
    constraint *constraints; /* one for each contact */
    motion *motions;         /* one for each body */
} parts;

/* Bodies that do not overlap have at most 4 contacts for each body. The rest is for near misses. */
static inline int contact_capacity(int capacity)
{
    return 6 * capacity + 32;
}

static inline int joint_capacity(int capacity)
{
    return 2 * capacity;
}

parts kado_world_parts(kado_world *world);
const figure *kado_world_figures(const kado_world *world);

/* joint.c: removes all the joints of one body. */
void kado_world_unjoin(kado_world *world, int body);

/* swept/step.c: the bytes of workspace that it needs; a whole step; and a notice that a body, or
 * its joints, have changed. */
size_t kado_swept_size(int capacity);
void kado_swept_step(kado_world *world, double dt);
void kado_swept_forget(kado_world *world, int body);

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

/* solver.c: one impact on its own, at touches that have no depth and no impulse yet. It fills in
 * their impulses, and changes the two motions. */
void kado_body_collide(kado_body_contact *contact, const kado_body *body_a, const kado_body *body_b,
                       motion *a, motion *b);

/* grip.c: one round of the pull on the body that is held. Takes and returns its impulse so far. */
kado_vec2 kado_world_pull(const kado_world *world, motion *held, kado_vec2 impulse, double dt);

static inline bool can_move(const kado_body *body)
{
    return body->kind != KADO_BODY_FIXED && body->kind != KADO_BODY_REMOVED;
}

static inline bool has_body(const kado_world *world, int index)
{
    return index >= 0 && index < world->count && world->bodies[index].kind != KADO_BODY_REMOVED;
}

static inline double rough_length(kado_vec2 v)
{
    return fabs(v.x) + fabs(v.y); /* never less than the true length */
}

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
