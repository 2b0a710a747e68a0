/* KADO_WORLD_SWEPT: what it remembers between steps, and the stages of a step. Start at step.c. */
#ifndef KADO_SWEPT_H
#define KADO_SWEPT_H

#include "lanes.h"
#include "parts.h"

/* Around its core, a body is at least this fraction of the core's radius thick. */
#define SKIN 0.5

enum { NO_PAIR = -1 };

/* A body on its way through a step. It is at `position` at `time`, and goes on from there along a
 * parabola, turning steadily. Only an impact or the solver changes that path. */
typedef struct {
    /* The odometer adds up how far any part of the body has gone. While the odometers of two bodies
     * have changed little, so has whatever was measured between them. */
    double odometer;
    double travel; /* the farthest that its speed can take any part of it in the rest of the step */
    double reach;  /* the same, with gravity and a margin */
    double time;   /* s from the start of the step: 0, or when its last impact was */
    float radius, inverse_mass, inverse_inertia, root_of_friction;
    float last_move_x, last_move_y, last_turn; /* in the step before */
    int slot;         /* of its velocity in the solver; 0 for all that cannot move */
    unsigned colours; /* a bit for each colour of batch that holds one of its contacts */
    int impacts;      /* in this step */
    bool is_fixed, is_ball, is_sensor, bounces, resists_rolling;
    bool is_new;        /* what was known of its pairs no longer holds */
    bool is_supported;  /* it rested on something in the last step, so its path is straight */
    bool finds_support; /* the same, in this step */
    bool is_jointed;
    bool is_stiff;    /* see islands.c */
    bool needs_pairs; /* its bounds have changed since it last looked for neighbours */

    kado_vec2 position, rotation, velocity, acceleration;
    double spin;
    double core;      /* the radius of a circle about its centre that lies well inside it */
    double clearance; /* how far that circle can go without meeting a fixed body */

    double placed_at; /* the time for which its figure and `center` were worked out */
    kado_vec2 center;
    int corners; /* in its figure, which leaves out any vertex in the middle of a straight edge */
    unsigned char vertex_of[KADO_MAX_VERTICES]; /* each corner */
    kado_body_kind
        kind; /* this and the two below are what the body had when its pairs were found */
    unsigned groups, ignores;

    kado_aabb bounds;         /* padded */
    double bounds_hold_until; /* a reading of the odometer */
    int leaf;                 /* its node in the tree */
    int first_pair;           /* each leads on by next_of_a or next_of_b */
    unsigned seen_in_search;
    int island;
    float lightest, heaviest; /* in the island that it heads */
} track;

/* How two bodies lie at one moment. The normal belongs to the reference body, and the points lie on
 * the other, which is called incident. */
typedef struct {
    int count; /* of points; 0 if a corner faces a corner, or the contact is in a seam */
    bool a_is_reference;
    kado_vec2 normal;  /* from b toward a */
    double separation; /* never more than the true distance; negative in overlap */
    kado_vec2 points[2];
    double gaps[2];
} manifold;

/* Two bodies whose padded bounds overlap, and their contact if they have one. */
typedef struct {
    int a, b; /* a is the greater */
    int next_of_a, next_of_b;
    double measured_at; /* the sum of their odometers then */
    float separation;   /* then */
    int contact;        /* its place in the world's list in this step, or NO_CONTACT */
    short count;        /* of points, or UNMEASURED */
    bool is_sensed;     /* one of them is a sensor */
    bool has_collided;  /* in this step */
    float normal_x, normal_y;
    float gaps[2], arms_a[2], arms_b[2], tangent_arm_a, tangent_arm_b;
    float normal_impulses[2], friction_impulse, rolling_impulse;
    float offsets_x[2], offsets_y[2]; /* of the points from the centre of a */
    unsigned forecast;                /* counts its forecasts, of which only the last holds */
} pair;

enum { UNMEASURED = -1 };

/* Node n of the tree has the children 2n and 2n + 1, and the root is 1. */
typedef struct {
    kado_aabb bounds;
    int body;        /* KADO_NO_BODY unless it is a leaf */
    int fixed_count; /* of the bodies in it */
} node;

typedef struct {
    float place[2]; /* x and y */
    int body;
} tree_entry;

/* An impact that will happen, unless an earlier one changes the path of either body. */
typedef struct {
    double time;
    int pair;
    unsigned forecast;
} appointment;

/* The impulses of a joint, or of the grip. */
typedef struct {
    kado_vec2 linear;
    double angular;
} joint_impulse;

/* A joint as the solver sees it. */
typedef struct {
    joint_impulse impulse, previous;       /* after this round, and the one before */
    joint_impulse before_move, after_move; /* the totals of the last step, for the warm start */
    kado_vec2 arm_a, arm_b, span;          /* the span goes from b's anchor to a's */
    double damping;                        /* across a rod: see joints.c */
    double fastest_across;                 /* the greatest speed across a rod that is allowed for */
} joint_row;

typedef struct {
    int pair_count;
    int tree_count;   /* of the bodies in the tree */
    int tree_changes; /* since it was built */
    unsigned searches;
    int rounds, unused; /* in the last step */
} tallies;

/* One step's view of the world. */
typedef struct {
    kado_world *world;
    const lane_functions *lanes;
    double dt;
    double fall; /* the speed that gravity adds in a step */
    parts parts;

    tallies *tallies;
    track *tracks; /* one for each body, and at KADO_NO_BODY one for the background */
    node *nodes;
    tree_entry *entries;
    pair *pairs;
    appointment *queue;
    int *listed; /* the pair of each of the world's contacts */
    int *active; /* the pairs that the solver must visit */
    joint_row *joint_rows;
    batch *batches;
    slot_arrays slots;
    int pair_capacity, batch_capacity;

    int queue_count, active_count, new_contacts, rounds;
    int stiff_end; /* the slot after the last of the stiff islands */
    bool has_bounce, has_sensor;
    double smallest, lightest, heaviest; /* of the bodies that can move */
    joint_impulse grip, previous_grip;
} swept;

/* step.c: a step with a given form of the solver's inner loops. All forms give the same bits. */
void kado_swept_step_with(kado_world *world, double dt, const lane_functions *lanes);

/* path.c */
kado_vec2 kado_swept_turned(kado_vec2 rotation, double radians);
/* Works out `center` and the figure for a time in the step. */
void kado_swept_place(const swept *s, int body, double time);
/* Works out `travel` and `reach`. */
void kado_swept_measure_path(const swept *s, track *t);
/* Moves a body along its path, and by a nudge, but not into a fixed body. */
void kado_swept_advance(const swept *s, int body, double time, velocity nudge);

/* tree.c */
void kado_swept_build_tree(const swept *s);
void kado_swept_set_bounds(const swept *s, int body, kado_aabb bounds);
/* The next body whose bounds overlap these, or KADO_NO_BODY. Start with a cursor of 1. */
int kado_swept_search(const swept *s, const kado_aabb *bounds, bool only_fixed, unsigned *cursor);

/* neighbours.c: for all bodies at the start of a step, and for one whose path has changed. */
void kado_swept_find_pairs(const swept *s);
void kado_swept_find_pairs_of(const swept *s, int body);
/* False if one ignores the other, or a hinge joins them, or neither can move. */
bool kado_swept_can_meet(const swept *s, int a, int b);

/* manifold.c */
void kado_swept_measure(const swept *s, const pair *p, double time, manifold *m);

/* seams.c */
bool kado_swept_is_in_seam(const swept *s, const pair *p, const manifold *m);

/* Extends an impact along the other tiles that the body lands on at the same moment. */
void kado_swept_widen(const swept *s, const pair *p, double time, kado_body_contact *impact);

/* sweep.c: the first time from `time` to `until` at which a pair touches while approaching faster
 * than `least_speed`, or INFINITY. `m` is their manifold at `time`, and becomes that of the impact.
 */
double kado_swept_time_of_impact(const swept *s, const pair *p, double time, double until,
                                 double least_speed, manifold *m);
/* How fast the two bodies of a pair separate at a point of their manifold for a time. */
double kado_swept_parting_speed(const swept *s, const pair *p, const manifold *m, int point,
                                double time);

/* impacts.c */
void kado_swept_run_impacts(swept *s);

/* contacts.c */
void kado_swept_find_contacts(swept *s);
/* Gives a pair a place in the world's list of contacts. False if there is no room. */
bool kado_swept_list(const swept *s, pair *p);
/* A manifold as the world's list shows it: its points that touch, with no impulses. */
void kado_swept_describe(const swept *s, const pair *p, const manifold *m,
                         kado_body_contact *contact);
/* Lists a pair with a sensor in it, if they overlap at any time up to `until`. */
void kado_swept_sense(const swept *s, pair *p, double until);

/* islands.c */
void kado_swept_find_stiff_islands(const swept *s);

/* batches.c: packs the contacts of the stiff islands, or of the others, and returns the number of
 * batches; and takes their impulses out again. */
int kado_swept_pack(const swept *s, bool stiff);
void kado_swept_unpack(const swept *s, int batch_count);

/* rounds.c: gives the bodies their paths for the rest of the step; and, once they have moved, the
 * velocities that suit their joints. */
void kado_swept_solve(swept *s);
void kado_swept_settle_joints(swept *s);

/* joints.c, which also applies the grip. `moved` is true for kado_swept_settle_joints. */
void kado_swept_start_joints(swept *s, bool moved);
void kado_swept_solve_joints(swept *s, bool moved, double momentum);
void kado_swept_finish_joints(const swept *s, bool moved);

static inline int next_pair(const pair *p, int body)
{
    return p->a == body ? p->next_of_a : p->next_of_b;
}

static inline int other_body(const pair *p, int body)
{
    return p->a == body ? p->b : p->a;
}

/* The length of which the tolerances between two bodies are fractions. */
static inline double size_of(const track *a, const track *b)
{
    return a->radius < b->radius ? a->radius : b->radius;
}

/* Whether it goes on along a parabola, once the step's contacts are known. */
static inline bool is_falling(const track *t)
{
    return !t->finds_support && t->kind == KADO_BODY_FREE;
}

static inline kado_vec2 velocity_at(const track *t, double time)
{
    return kado_add_scaled(t->velocity, t->acceleration, time - t->time);
}

static inline kado_vec2 move_until(const track *t, double time)
{
    return kado_scale(velocity_at(t, (t->time + time) / 2), time - t->time);
}

/* How fast it turns, as far as its outline shows. */
static inline double visible_spin(const track *t)
{
    return t->is_ball ? 0 : t->spin;
}

/* Whether the last measurement of a pair shows that they cannot meet in this step. */
static inline bool is_out_of_reach(const pair *p, const track *a, const track *b)
{
    return p->separation - (a->odometer + b->odometer - p->measured_at) > a->reach + b->reach;
}

/* How fast a pair's bodies separate at one of its points, as their paths begin. */
static inline double pair_parting_speed(const pair *p, const track *a, const track *b, int point)
{
    return kado_dot(kado_sub(a->velocity, b->velocity), (kado_vec2){p->normal_x, p->normal_y}) +
           (a->spin * p->arms_a[point] - b->spin * p->arms_b[point]);
}

static inline bool bounds_overlap(const kado_aabb *a, const kado_aabb *b)
{
    /* With &, one branch to mispredict, where && makes four. */
    return (a->min.x <= b->max.x) & (b->min.x <= a->max.x) & (a->min.y <= b->max.y) &
           (b->min.y <= a->max.y);
}

static inline kado_aabb bounds_of_both(kado_aabb a, kado_aabb b)
{
    return (kado_aabb){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                       {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

static inline kado_aabb bounds_grown(kado_aabb a, double margin)
{
    return (kado_aabb){{a.min.x - margin, a.min.y - margin}, {a.max.x + margin, a.max.y + margin}};
}

/* All that the bounds pass over as they move. */
static inline kado_aabb bounds_swept(kado_aabb a, kado_vec2 move)
{
    return bounds_of_both(a, (kado_aabb){kado_add(a.min, move), kado_add(a.max, move)});
}

#endif
