/* Rigid bodies with rotation, friction and stacking: the library kado::bodies. Time is in seconds.
 *
 * A step finds the contacts, and then visits them in turn, giving each the impulse that stops its
 * two bodies from approaching and from sliding (sequential impulses). That disturbs the contacts
 * nearby, so the round is repeated. A load is passed on by about one body in each round, so a tall
 * pile would need hundreds of rounds. But a pile needs nearly the same impulses as it did a step
 * ago, so a warm start begins from those.
 *
 * That is the plain way, which lesson 18 teaches. For a game, set `method` to KADO_WORLD_SWEPT. It
 * also finds the moment of each impact within the step, and takes no notice of the seams between
 * fixed bodies. Whatever is marked "swept" below has no effect under the other methods.
 *
 * A world is one block of kado_world_size bytes: a kado_world, its bodies, and after them the
 * solver's memory. It holds no pointers, so a copy of the bytes is a copy of the world. */
#ifndef KADO_BODIES_H
#define KADO_BODIES_H

#include <kado/rotation.h>
#include <stddef.h>

typedef enum {
    KADO_BODY_FREE,
    KADO_BODY_FIXED,  /* it never moves, and its mass does not count */
    KADO_BODY_PINNED, /* it turns about its centre, which stays put: a seesaw, a wheel */
    KADO_BODY_REMOVED /* an empty place, left by kado_world_remove: skip it when you draw */
} kado_body_kind;

/* Make one with a function below, change what you like, and add it to a world. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): released members keep their order
typedef struct {
    kado_body_kind kind;
    kado_polygon polygon; /* about its centre, before turning; a ball has no vertices */
    double radius;        /* a ball's; for a polygon, from its centre to its farthest vertex */
    kado_vec2 position;   /* of its centre of mass */
    kado_vec2 rotation;   /* see rotation.h */
    kado_vec2 velocity;
    double spin;        /* radians a second, from +x toward +y */
    double mass;        /* above zero; at first, its area */
    double gyration;    /* its moment of inertia ÷ its mass, which depends on the shape alone */
    double friction;    /* μ, at first 0.6. A contact uses √(μa·μb) */
    double restitution; /* at first 0. A contact uses the greater of the two */

    /* The members below are used only in a swept world, and are all zero at first. */
    /* Try 0.05. A torque of this × its radius × the normal force resists a ball's rolling. A
     * contact uses the greater of the two. */
    double rolling_resistance;
    unsigned groups;  /* one bit for each group that it belongs to; the meanings are yours */
    unsigned ignores; /* two bodies pass through each other if either ignores the other's group */
    bool is_sensor;   /* bodies pass through it, but its contacts are listed: a goal, a coin */
} kado_body;

kado_body kado_body_ball(kado_vec2 center, double radius);
kado_body kado_body_box(kado_vec2 center, kado_vec2 size);
/* The body lies where the polygon does. If that is a segment, or fails kado_polygon_check, the body
 * has no mass, and no world takes it. */
kado_body kado_body_polygon(const kado_polygon *polygon);

/* Its polygon where it is now. */
kado_polygon kado_body_outline(const kado_body *body);
/* How fast the part of it that is at a point moves. */
kado_vec2 kado_body_velocity_at(const kado_body *body, kado_vec2 point);

typedef struct {
    kado_vec2 point;
    double depth;   /* negative for a gap that might close within the step */
    double impulse; /* the normal impulse on body a; never negative */
} kado_body_touch;

/* Where two bodies touched at the start of the last step, and the impulses that the step applied.
 * In a swept world, an impact is listed at the place where it happened. */
typedef struct {
    int a, b;         /* their indices; a is the greater */
    int count;        /* of touches: 2 where two edges lie together, else 1 */
    int next;         /* for the library's own use */
    kado_vec2 normal; /* length 1, from b toward a */
    kado_body_touch touches[2];
    double friction_impulse; /* on a, along kado_perpendicular(normal) */
} kado_body_contact;

typedef enum {
    KADO_WORLD_WARM_START, /* each step starts from the last one's impulses */
    KADO_WORLD_COLD,       /* each starts from zero */
    KADO_WORLD_ONE_PASS,   /* from zero, and each contact only once, whatever the iterations */
    KADO_WORLD_SWEPT       /* a warm start, with impacts at their true times: the one for games */
} kado_world_method;

typedef enum {
    KADO_JOINT_ROD,    /* keeps its two anchors at one distance */
    KADO_JOINT_HINGE,  /* keeps them at one point. Its two bodies pass through each other */
    KADO_JOINT_REMOVED /* an empty place */
} kado_joint_kind;

typedef struct {
    kado_joint_kind kind;
    int a, b; /* the bodies; b is KADO_NO_BODY for a joint to the background */
    /* Each is from its body's centre, before turning; or is a point of the background. */
    kado_vec2 anchor_a, anchor_b;
    double length;                    /* a rod's */
    double motor_speed, motor_torque; /* see kado_world_set_motor */
    kado_vec2 impulse;                /* on a, in the last step */
} kado_joint;

enum { KADO_WORLD_MAX_BODIES = 100000, KADO_WORLD_ITERATIONS = 8, KADO_NO_BODY = -1 };
enum { KADO_NO_JOINT = -1 };

/* Between steps, change the first three members, or a body's motion, mass or surface, as you like.
 * They are not checked again, so keep them finite, and a mass above zero. Read the rest. */
typedef struct {
    kado_vec2 gravity;
    kado_world_method method;
    int iterations; /* rounds of the contacts in a step; a swept step may take fewer or more */

    int capacity, count; /* of bodies; the count includes the places of removed ones */
    int contact_count;
    int contacts_dropped; /* in the last step, for want of room: there is room for 6 a body */
    struct {
        int body;         /* or KADO_NO_BODY */
        kado_vec2 anchor; /* from the body's centre, before turning */
        kado_vec2 target;
    } grip;
    int joint_count; /* including the places of removed ones; there is room for 2 a body */
    kado_body bodies[];
} kado_world;

/* The bytes in a world with room for so many bodies: 0 to KADO_WORLD_MAX_BODIES. */
size_t kado_world_size(int capacity);

/* Makes an empty world in kado_world_size(capacity) bytes, with a warm start and
 * KADO_WORLD_ITERATIONS. */
void kado_world_start(kado_world *world, int capacity, kado_vec2 gravity);

/* Returns the body's index, which is the first empty place; or KADO_NO_BODY if the world is full,
 * or the body has no size or mass, negative friction, or a number that is not finite. */
int kado_world_add(kado_world *world, kado_body body);

/* Puts a new body in the place of an old one: to throw a ball again, say. False, with nothing
 * changed, if there is no such index or the body would not be added. The old body's joints are
 * removed. */
bool kado_world_replace(kado_world *world, int index, kado_body body);

/* Takes a body and its joints out of the world. The others keep their indices, and the place can be
 * used again. The list of contacts stays as it is until the next step, so you may remove bodies
 * while you read it. False if there is no such body. */
bool kado_world_remove(kado_world *world, int index);

/* Does nothing unless dt is finite and above zero. */
void kado_world_step(kado_world *world, double dt);

/* There are world->contact_count of them. */
const kado_body_contact *kado_world_contacts(const kado_world *world);

/* Whether two bodies met in the last step, or one was in a sensor. With KADO_NO_BODY for b, whether
 * a met anything. */
bool kado_world_touching(const kado_world *world, int a, int b);

typedef struct {
    int body; /* KADO_NO_BODY if the ray hit nothing; the other members are then zero */
    double t; /* the fraction of the move, from 0 to 1 */
    kado_vec2 point, normal; /* on the body's surface, and out of it */
} kado_ray_hit;

/* The first body on the line from `start` to `start + move`. The ray passes through sensors,
 * through bodies that are in any of the groups in `ignores`, and out of a body that it starts
 * inside. That holds under every method. */
kado_ray_hit kado_world_cast_ray(const kado_world *world, kado_vec2 start, kado_vec2 move,
                                 unsigned ignores);

/* Kinetic energy, including rotation, plus potential energy, which is zero at (0, 0). */
double kado_world_energy(const kado_world *world);
/* The greatest depth among the contacts; 0 if none overlaps. Sensors do not count. */
double kado_world_overlap(const kado_world *world);

/* Takes hold of the last added body that is at the point and not fixed, and returns its index, or
 * KADO_NO_BODY. Steps then pull that part of it toward the target, hard enough to lift about ten
 * times its weight, but not through a wall. It keeps its velocity when let go. */
int kado_world_grab(kado_world *world, kado_vec2 point);
void kado_world_drag(kado_world *world, kado_vec2 target);
void kado_world_release(kado_world *world);

/* In a swept world, these join body a to body b, or to the background if b is KADO_NO_BODY. Give
 * the points where they are in the world now. Each returns the joint's index; or KADO_NO_JOINT if
 * there is no room or no such body, a is b, a point is not finite, or a rod has no length. */
int kado_world_add_rod(kado_world *world, int a, kado_vec2 point_a, int b, kado_vec2 point_b);
int kado_world_add_hinge(kado_world *world, int a, int b, kado_vec2 point);

/* Makes a hinge turn a relative to b at `speed` radians a second, as far as `max_torque` allows. A
 * torque of 0 turns the motor off, and a speed of 0 makes it a brake. To lift a body at arm's
 * length takes its mass × gravity × that length. False if the joint is not a hinge, the speed is
 * not finite, or the torque is not 0 or more. */
bool kado_world_set_motor(kado_world *world, int joint, double speed, double max_torque);

/* False if there is no such joint. The others keep their indices. */
bool kado_world_remove_joint(kado_world *world, int joint);

/* There are world->joint_count of them. */
const kado_joint *kado_world_joints(const kado_world *world);

/* Where a joint's anchors are now, for drawing it: first a's, then b's. */
void kado_world_joint_ends(const kado_world *world, const kado_joint *joint, kado_vec2 ends[2]);

#endif
