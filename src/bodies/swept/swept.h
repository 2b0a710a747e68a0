/* KADO_WORLD_SWEPT: what it remembers between steps, and the stages of a step. Start at step.c. */
#ifndef KADO_SWEPT_H
#define KADO_SWEPT_H

#include "bounds.h"
#include "lanes.h"

/* Around its core, a body is at least this fraction of the core's radius thick. */
#define SKIN 0.5

enum { NO_PAIR = -1 };
/* Slot 0 stands for all that cannot move, and a group of slots begins at an even number. */
enum { FIRST_SLOT = 2 };

/* A move, and the farthest that turning takes any part of the body besides. */
typedef struct {
    float x, y, swing;
} stride;

/* A body on its way through a step. It is at `position` at `time`, and goes on from there along a
 * parabola, turning steadily. Only an impact or the solver changes that path. */
typedef struct {
    stride last;         /* its move in the step before */
    stride ahead;        /* and in the rest of this one, by its speed alone */
    float reach;         /* the farthest that any part of it can go in this one, with a margin */
    float shows_turning; /* 1, or 0 for a ball */
    double time;         /* s from the start of the step: 0, or when its last impact was */
    float last_turn;     /* radians, in the step before */

    /* kernel.h loads each of these two lines at once. `falls` is 1 or 0, and only a ball has
     * curvature. */
    float inverse_mass, inverse_inertia, root_of_friction, time_left;
    float falls, rolling_resistance, curvature, radius;

    int slot;         /* of its velocity in the solver; 0 for all that cannot move */
    unsigned colours; /* a bit for each colour of batch that holds one of its contacts */
    int impacts;      /* in this step */
    bool is_fixed, is_ball, is_sensor, bounces;
    bool is_new;        /* what was known of its pairs no longer holds */
    bool is_supported;  /* it rested on something in the last step, so its path is straight */
    bool finds_support; /* the same, in this step */
    bool is_loaded;     /* in the last step, the solver changed its velocity */
    bool is_jointed;
    bool is_stiff;      /* see islands.c */
    bool is_near_fixed; /* a fixed body may be within its bounds */
    bool needs_pairs;   /* its bounds have changed since it last looked for neighbours */

    kado_vec2 position, rotation, velocity, acceleration;
    double spin;
    double core;      /* the radius of a circle about its centre that lies well inside it */
    double clearance; /* how far that circle can go without meeting a fixed body */

    double placed_at; /* the time for which its figure and `center` were worked out */
    kado_vec2 center;
    int corners; /* in its figure, which leaves out any vertex in the middle of a straight edge */
    unsigned char vertex_of[KADO_MAX_VERTICES]; /* for each corner, its index in the polygon */

    /* What the body had when its pairs were found. */
    kado_body_kind kind;
    unsigned groups, ignores;

    kado_aabb bounds;         /* padded */
    double odometer;          /* adds up how far any part of it has gone */
    double bounds_hold_until; /* a reading of the odometer */
    int leaf;                 /* its node in the tree */
    int first_pair;           /* each leads on by next_of_a or next_of_b */
    unsigned seen_in_search;
    int island;
    float lightest, heaviest; /* of the masses in its island */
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
    float separation;  /* when they were last measured */
    float drift;       /* how far they have moved against each other since; INFINITY if unknown */
    int contact;       /* its place in the world's list in this step, or NO_CONTACT */
    short count;       /* of points */
    bool is_sensed;    /* one of them is a sensor */
    bool has_collided; /* in this step */

    /* kernel.h loads each of these four lines at once. `size` is the smaller radius, of which all
     * tolerances are fractions. */
    float normal_x, normal_y, gaps[2];
    float arms_a[2], arms_b[2];
    float normal_impulses[2], friction_impulse, rolling_impulse;
    float tangent_arm_a, tangent_arm_b, has_two_points, size;

    float offsets_x[2], offsets_y[2]; /* of the points from the centre of a */
    unsigned forecast;                /* counts its forecasts, of which only the last holds */
} pair;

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
    int tree_count;        /* of the bodies in the tree */
    int tree_changes;      /* how often bounds have changed since the tree was built */
    int changes_unchecked; /* how often since parted pairs were last dropped */
    unsigned searches;
} tallies;

/* One step's view of the world. */
struct swept {
    kado_world *world;
    const lane_functions *lanes;
    double dt;
    double fall; /* the speed that gravity adds in a step */
    parts parts;

    tallies *tallies;
    track *tracks; /* one for each body, and at KADO_NO_BODY one for the background */
    node *nodes;
    tree_entry *entries;
    pair *pairs; /* with a blank one at NO_PAIR */
    appointment *queue;
    int *listed; /* the pairs that impacts and sensors have put in the world's list */
    int *active; /* the pairs that the solver must visit */
    joint_row *joint_rows;
    batch *batches;
    slot_arrays slots;
    int pair_capacity, batch_capacity;

    int queue_count, listed_count, active_count, batch_count, first_batch, new_contacts;
    bool is_queue_crowded, may_be_stiff;
    int stiff_end; /* the slot after the last of the stiff islands */
    bool has_bounce, has_sensor, has_rolling;
    double smallest, lightest, heaviest; /* of the bodies that can move */
    joint_impulse grip, previous_grip;
};

/* step.c: a step with a given form of the solver's inner loops. All forms give the same bits. */
void kado_swept_step_with(kado_world *world, double dt, const lane_functions *lanes);

/* path.c */
kado_vec2 kado_swept_turned(kado_vec2 rotation, double radians);
/* Works out `center` and the figure for a time in the step. */
void kado_swept_place(const swept *s, int body, double time);
/* Works out `ahead` and `reach`. */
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
/* Whether any fixed body near a pair's mover has an edge through a point, facing this way. */
bool kado_swept_has_surface_at(const swept *s, const pair *p, kado_vec2 point, kado_vec2 outward);
/* Whether a point is only where a polygon's edge passes from one tile to the next of a flat
 * surface. Neither has a corner there, so it is no place for an impact. */
bool kado_swept_is_cut_by_seam(const swept *s, const pair *p, const manifold *m, int point);
/* A pair's impact, extended along the other tiles that the body lands on at the same moment. */
kado_body_contact kado_swept_impact_at(const swept *s, const pair *p, double time);

/* sweep.c: the first time from `time` to `until` at which a pair touches while approaching faster
 * than `least_speed`, or INFINITY. `m` is their manifold at `time`, and becomes the impact's. */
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
bool kado_swept_list(swept *s, pair *p);
/* A manifold as the world's list shows it: its points that touch, with no impulses. */
void kado_swept_describe(const pair *p, const manifold *m, kado_body_contact *contact);
/* Lists a pair with a sensor in it, if they overlap at any time up to `until`. */
void kado_swept_sense(swept *s, pair *p, double until);

/* islands.c: marks the bodies of the stiff islands. False if the world can have none. */
bool kado_swept_find_stiff_islands(const swept *s);

/* batches.c: packs the contacts of the stiff islands, or of the others; and takes their impulses
 * out again. */
void kado_swept_pack(swept *s, bool stiff);
void kado_swept_unpack(const swept *s);

/* rounds.c: gives the bodies their paths for the rest of the step; and, once they have moved, the
 * velocities that suit their joints. */
void kado_swept_solve(swept *s);
void kado_swept_settle_joints(swept *s);

/* joints.c, which also applies the grip. `moved` is true for kado_swept_settle_joints. */
void kado_swept_start_joints(swept *s, bool moved);
void kado_swept_solve_joints(swept *s, bool moved, double momentum);
void kado_swept_finish_joints(const swept *s, bool moved);

/* The place of the lowest bit that is set, from 0. There must be one. */
static inline int lowest_bit(unsigned bits)
{
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    return ilogb(bits & (0U - bits));
#endif
}

static inline int next_pair(const pair *p, int body)
{
    return p->a == body ? p->next_of_a : p->next_of_b;
}

static inline int other_body(const pair *p, int body)
{
    return p->a == body ? p->b : p->a;
}

static inline void forget_impulses(pair *p)
{
    p->normal_impulses[0] = p->normal_impulses[1] = p->friction_impulse = p->rolling_impulse = 0;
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
    return t->spin * t->shows_turning;
}

static inline float stride_length(stride of)
{
    return fabsf(of.x) + fabsf(of.y) + of.swing;
}

static inline stride stride_between(stride a, stride b)
{
    return (stride){a.x - b.x, a.y - b.y, a.swing + b.swing};
}

/* How much farther than its speed takes it a body may reach in a step. */
static inline double margin_of(const swept *s, const track *t)
{
    return t->is_fixed ? 0 : s->fall * s->dt + NEAR * t->radius;
}

/* The farthest that any part of one body can go past the other, from a time to the end of the step,
 * leaving out gravity. */
static inline double passing_distance(const swept *s, const track *a, const track *b, double time)
{
    double turning = fabs(visible_spin(a)) * a->radius + fabs(visible_spin(b)) * b->radius;
    return (rough_length(kado_sub(velocity_at(a, time), velocity_at(b, time))) + turning) *
           (s->dt - time);
}

/* How fast a pair's bodies separate at one of its points, as their paths begin. */
static inline double pair_parting_speed(const pair *p, const track *a, const track *b, int point)
{
    return kado_dot(kado_sub(a->velocity, b->velocity), (kado_vec2){p->normal_x, p->normal_y}) +
           (a->spin * p->arms_a[point] - b->spin * p->arms_b[point]);
}

#endif
