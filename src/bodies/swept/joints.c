/* Rods, hinges and the grip, which take their turn in each round beside the contacts.
 *
 * The usual way stops two anchors from separating at the start of the step. Then they drift apart
 * along their arcs, and a pendulum loses energy at every step. Here the impulse is the one that
 * leaves the anchors together at the end of the step. After the move, a second impulse makes the
 * velocities fit the new positions. This is the method called RATTLE, and it conserves energy. */
#include "swept.h"

/* The fraction of any error in a joint that one step removes. */
#define MENDING 0.2
/* An arc is allowed for only up to this many radians in a step, and up to this many more than in
 * the step before. Beyond that the equations may have no solution. */
#define MAX_TURN 0.7
#define MAX_NEW_TURN 0.05
/* A joint yields by this fraction of the speed that its impulse would give the heaviest body near
 * it. Otherwise a taut bridge, or two joints that say the same thing, would call for impulses
 * without limit. */
#define SOFTNESS 1e-3
/* Between two bodies whose centres cannot move, an impulse aimed straight at a pin would change
 * nothing, however large it grew. So it is sized as if the pin gave way by this fraction. */
#define PIN_GIVE 1e-3

static motion motion_in_slot(const swept *s, const track *t)
{
    velocity v = s->slots.now[t->slot];
    return (motion){{v.x, v.y}, v.spin, t->inverse_mass, t->inverse_inertia};
}

static void store_motion(const swept *s, const track *t, motion m)
{
    s->slots.now[t->slot] = (velocity){(float)m.velocity.x, (float)m.velocity.y, (float)m.spin, 0};
}

static void apply_to_both(const joint_row *row, joint_impulse impulse, motion *a, motion *b)
{
    a->velocity = kado_add_scaled(a->velocity, impulse.linear, a->inverse_mass);
    b->velocity = kado_add_scaled(b->velocity, impulse.linear, -b->inverse_mass);
    a->spin += a->inverse_inertia * (kado_cross(row->arm_a, impulse.linear) + impulse.angular);
    b->spin -= b->inverse_inertia * (kado_cross(row->arm_b, impulse.linear) + impulse.angular);
}

/* Whether a joint has work to do. The impulse after the move is left out for bodies that rest on
 * something: it knows nothing of their contacts, and their paths are straight anyway. */
static bool acts(const swept *s, const kado_joint *joint, bool moved)
{
    if (joint->kind == KADO_JOINT_REMOVED)
        return false;
    const track *a = &s->tracks[joint->a], *b = &s->tracks[joint->b], *mover = a->is_fixed ? b : a;
    return !mover->is_fixed && !(moved && mover->finds_support);
}

static kado_vec2 arm_at(const track *t, kado_vec2 anchor, double time)
{
    return kado_rotate(anchor, kado_swept_turned(t->rotation, t->spin * (time - t->time)));
}

/* As carried_on in kernel.h. */
static void carry_on(joint_impulse *impulse, joint_impulse *previous, double momentum)
{
    joint_impulse last = *impulse;
    impulse->linear =
        kado_add_scaled(last.linear, kado_sub(last.linear, previous->linear), momentum);
    impulse->angular += (last.angular - previous->angular) * momentum;
    *previous = last;
}

/* A light link in a taut chain would vibrate faster than the steps can follow, and the chain would
 * blow up. Its stiffness is the tension ÷ the length of a rod, or the tension × an arm. Whatever of
 * that is too much for a step is matched with damping, which an ordinary pendulum never needs. */
static void damp_spin(const swept *s, int body, kado_vec2 arm, double tension)
{
    track *t = &s->tracks[body];
    if (t->is_fixed)
        return;
    const kado_body *b = &s->world->bodies[body];
    double length = sqrt(kado_length_squared(arm));
    double inertia = 2 * tension * length * s->dt * s->dt - b->mass * length * length / 2;
    if (inertia * t->inverse_inertia > 1) {
        s->slots.now[t->slot].spin /= (float)(inertia * t->inverse_inertia);
        t->inverse_inertia = (float)(1 / inertia);
    }
}

static void damp_vibration(const swept *s, const kado_joint *joint, joint_row *row)
{
    const track *a = &s->tracks[joint->a], *b = &s->tracks[joint->b];
    double tension = 2 * sqrt(kado_length_squared(row->before_move.linear)) / s->dt;
    damp_spin(s, joint->a, row->arm_a, tension);
    damp_spin(s, joint->b, row->arm_b, tension);
    if (joint->kind != KADO_JOINT_ROD)
        return;
    row->damping = greater(
        tension / joint->length * s->dt * s->dt - 0.5 / (a->inverse_mass + b->inverse_mass), 0);
    kado_vec2 at_a = kado_add_scaled(a->velocity, kado_perpendicular(row->arm_a), a->spin);
    kado_vec2 at_b = kado_add_scaled(b->velocity, kado_perpendicular(row->arm_b), b->spin);
    row->fastest_across =
        rough_length(kado_sub(at_a, at_b)) + s->fall + MAX_NEW_TURN * joint->length / s->dt;
}

static void solve_grip(swept *s, double momentum)
{
    const track *held = &s->tracks[s->world->grip.body];
    if (held->is_fixed) /* also when nothing is held: KADO_NO_BODY is the background */
        return;
    carry_on(&s->grip, &s->previous_grip, momentum);
    motion m = motion_in_slot(s, held);
    s->grip.linear = kado_world_pull(s->world, &m, s->grip.linear, s->dt);
    store_motion(s, held, m);
}

void kado_swept_start_joints(swept *s, bool moved)
{
    for (int i = 0; i < s->world->joint_count; i++) {
        const kado_joint *joint = &s->parts.joints[i];
        joint_row *row = &s->joint_rows[i];
        row->impulse = row->previous = (joint_impulse){{0, 0}, 0};
        if (!acts(s, joint, moved))
            continue;
        const track *a = &s->tracks[joint->a], *b = &s->tracks[joint->b];
        double now = greater(a->time, b->time);
        row->arm_a = arm_at(a, joint->anchor_a, now);
        row->arm_b = arm_at(b, joint->anchor_b, now);
        row->span = kado_sub(kado_add(kado_add(a->position, move_until(a, now)), row->arm_a),
                             kado_add(kado_add(b->position, move_until(b, now)), row->arm_b));
        if (a->is_new && !moved)
            row->before_move = row->after_move = row->impulse;
        if (!moved)
            damp_vibration(s, joint, row);
    }
    for (int i = 0; i < s->world->joint_count; i++) {
        const kado_joint *joint = &s->parts.joints[i];
        joint_row *row = &s->joint_rows[i];
        if (!acts(s, joint, moved))
            continue;
        const track *a = &s->tracks[joint->a], *b = &s->tracks[joint->b];
        row->impulse = moved ? row->after_move : row->before_move;
        if (joint->kind == KADO_JOINT_ROD) {
            kado_vec2 along = kado_normalize(row->span);
            row->impulse.linear = kado_scale(along, kado_dot(row->impulse.linear, along));
        }
        motion of_a = motion_in_slot(s, a), of_b = motion_in_slot(s, b);
        apply_to_both(row, row->impulse, &of_a, &of_b);
        store_motion(s, a, of_a);
        store_motion(s, b, of_b);
    }
    s->grip = s->previous_grip = (joint_impulse){{0, 0}, 0};
    if (!moved)
        solve_grip(s, 0); /* its first pull also damps the spin, which must not be carried on */
}

/* An anchor's average velocity over the time that is left: along the chord of its arc. */
static kado_vec2 anchor_velocity(const swept *s, const track *t, const motion *m, kado_vec2 arm,
                                 double left)
{
    /* With x for the angle, the chord is the tangent times (sin x ÷ x, (1 − cos x) ÷ x). */
    double most = lesser(fabs(t->spin) * left + MAX_NEW_TURN, MAX_TURN);
    double x = kado_clamp(m->spin * left, -most, most), square = x * x;
    kado_vec2 bend = {-square / 6 * (1 - square / 20),
                      x / 2 * (1 - square / 12 * (1 - square / 30))};
    kado_vec2 tangent = kado_perpendicular(arm);
    kado_vec2 center =
        kado_add_scaled(m->velocity, s->world->gravity, is_falling(t) ? -left / 2 : 0);
    return kado_add_scaled(kado_add_scaled(center, tangent, m->spin), kado_rotate(tangent, bend),
                           left > 0 ? x / left : 0);
}

/* The relative speed along `v` that an impulse along `u` gives the anchors. */
static double joint_coupling(const joint_row *row, const motion *a, const motion *b, kado_vec2 u,
                             kado_vec2 v, double least)
{
    return (a->inverse_mass + b->inverse_mass + least) * kado_dot(u, v) +
           a->inverse_inertia * kado_cross(row->arm_a, u) * kado_cross(row->arm_a, v) +
           b->inverse_inertia * kado_cross(row->arm_b, u) * kado_cross(row->arm_b, v);
}

/* After the move, a motor has whatever part of its torque it did not use before. */
static void solve_motor(const swept *s, const kado_joint *joint, joint_row *row, bool moved,
                        motion *a, motion *b)
{
    double most = joint->motor_torque * s->dt, used = moved ? row->before_move.angular : 0;
    double lacking = joint->motor_speed - (a->spin - b->spin);
    double wanted = row->impulse.angular + lacking / (a->inverse_inertia + b->inverse_inertia);
    double total = kado_clamp(wanted, -most - used, most - used);
    apply_to_both(row, (joint_impulse){.angular = total - row->impulse.angular}, a, b);
    row->impulse.angular = total;
}

/* The speed at which to remove an error. A large one goes no faster than an overlap does. */
static double mending_speed(const swept *s, const track *a, const track *b, double error)
{
    double most = MAX_CORRECTION * (a->is_fixed   ? b->radius
                                    : b->is_fixed ? a->radius
                                                  : lesser(a->radius, b->radius));
    return kado_clamp(MENDING * error, -most, most) / s->dt;
}

static void solve_joint(const swept *s, const kado_joint *joint, joint_row *row, bool moved)
{
    const track *ta = &s->tracks[joint->a], *tb = &s->tracks[joint->b];
    motion a = motion_in_slot(s, ta), b = motion_in_slot(s, tb);
    if (joint->kind == KADO_JOINT_HINGE)
        solve_motor(s, joint, row, moved, &a, &b);
    double left = moved ? 0 : s->dt - greater(ta->time, tb->time);
    double mass = s->world->bodies[ta->is_fixed ? joint->b : joint->a].mass;
    double least = a.inverse_mass + b.inverse_mass > 0 ? 0 : PIN_GIVE / mass;
    kado_vec2 parting = kado_sub(anchor_velocity(s, ta, &a, row->arm_a, left),
                                 anchor_velocity(s, tb, &b, row->arm_b, left));
    double softness = SOFTNESS * (mass / (ta->is_fixed ? tb : ta)->heaviest);
    kado_vec2 impulse;
    if (joint->kind == KADO_JOINT_ROD) {
        /* By Pythagoras, an end that swings across must also come in. */
        double length = sqrt(kado_length_squared(row->span));
        kado_vec2 along = length > 0 ? kado_scale(row->span, 1 / length) : (kado_vec2){0, 1};
        double across = lesser(fabs(kado_cross(along, parting)), row->fastest_across);
        double sine = lesser(across * left / joint->length, MAX_TURN);
        double inward = across * sine / (1 + sqrt(1 - sine * sine));
        double excess = kado_dot(parting, along) + inward +
                        (moved ? 0 : mending_speed(s, ta, tb, length - joint->length));
        double needed = excess / joint_coupling(row, &a, &b, along, along, least);
        impulse = kado_scale(along, -needed - softness * kado_dot(row->impulse.linear, along));
        if (row->damping > 0 && !moved) {
            kado_vec2 side = kado_perpendicular(along);
            double lacking = row->damping * (kado_dot(parting, side) +
                                             joint_coupling(row, &a, &b, impulse, side, 0)) +
                             kado_dot(row->impulse.linear, side);
            impulse = kado_add_scaled(
                impulse, side,
                -lacking / (1 + row->damping * joint_coupling(row, &a, &b, side, side, least)));
        }
    } else {
        kado_vec2 x = {1, 0}, y = {0, 1}, excess = parting;
        double error = sqrt(kado_length_squared(row->span));
        if (!moved && error > 0)
            excess = kado_add_scaled(excess, row->span, mending_speed(s, ta, tb, error) / error);
        double xx = joint_coupling(row, &a, &b, x, x, least),
               xy = joint_coupling(row, &a, &b, x, y, least);
        double yy = joint_coupling(row, &a, &b, y, y, least);
        impulse =
            kado_scale((kado_vec2){xy * excess.y - yy * excess.x, xy * excess.x - xx * excess.y},
                       1 / (xx * yy - xy * xy));
        impulse = kado_add_scaled(impulse, row->impulse.linear, -softness);
    }
    row->impulse.linear = kado_add(row->impulse.linear, impulse);
    apply_to_both(row, (joint_impulse){impulse, 0}, &a, &b);
    store_motion(s, ta, a);
    store_motion(s, tb, b);
}

void kado_swept_solve_joints(swept *s, bool moved, double momentum)
{
    if (!moved)
        solve_grip(s, momentum);
    for (int i = 0; i < s->world->joint_count; i++) {
        joint_row *row = &s->joint_rows[i];
        if (!acts(s, &s->parts.joints[i], moved))
            continue;
        carry_on(&row->impulse, &row->previous, momentum);
        solve_joint(s, &s->parts.joints[i], row, moved);
    }
}

void kado_swept_finish_joints(const swept *s, bool moved)
{
    for (int i = 0; i < s->world->joint_count; i++) {
        joint_row *row = &s->joint_rows[i];
        if (moved) {
            row->after_move = row->impulse;
            s->parts.joints[i].impulse = kado_add(row->before_move.linear, row->after_move.linear);
        } else {
            row->before_move = row->impulse;
        }
    }
}
