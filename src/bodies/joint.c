/* A world's list of joints. swept/joints.c makes them hold. */
#include "parts.h"

#include <string.h>

static kado_vec2 anchor_at(const kado_world *world, int index, kado_vec2 point)
{
    if (index == KADO_NO_BODY)
        return point;
    const kado_body *body = &world->bodies[index];
    return kado_rotate_back(kado_sub(point, body->position), body->rotation);
}

static kado_vec2 point_of(const kado_world *world, int index, kado_vec2 anchor)
{
    if (index == KADO_NO_BODY)
        return anchor;
    const kado_body *body = &world->bodies[index];
    return kado_add(body->position, kado_rotate(anchor, body->rotation));
}

void kado_world_joint_ends(const kado_world *world, const kado_joint *joint, kado_vec2 ends[2])
{
    ends[0] = point_of(world, joint->a, joint->anchor_a);
    ends[1] = point_of(world, joint->b, joint->anchor_b);
}

static bool has_joint(const kado_world *world, int index)
{
    return index >= 0 && index < world->joint_count &&
           kado_world_joints(world)[index].kind != KADO_JOINT_REMOVED;
}

static int add_joint(kado_world *world, kado_joint_kind kind, int a, kado_vec2 point_a, int b,
                     kado_vec2 point_b)
{
    parts p = kado_world_parts(world);
    int index = p.ledger->removed_joints > 0 ? 0 : world->joint_count;
    while (has_joint(world, index))
        index++;
    double length = kado_distance(point_a, point_b);
    bool has_bodies = has_body(world, a) && (b == KADO_NO_BODY || has_body(world, b)) && a != b;
    if (index == p.joint_capacity || !has_bodies || !isfinite(length) ||
        (kind == KADO_JOINT_ROD && length == 0))
        return KADO_NO_JOINT;
    if (index == world->joint_count)
        world->joint_count++;
    else
        p.ledger->removed_joints--;

    kado_joint *joint = memset(&p.joints[index], 0, sizeof *joint);
    joint->kind = kind;
    joint->a = a;
    joint->b = b;
    joint->anchor_a = anchor_at(world, a, point_a);
    joint->anchor_b = anchor_at(world, b, point_b);
    joint->length = length;
    kado_swept_forget(world, a);
    return index;
}

int kado_world_add_rod(kado_world *world, int a, kado_vec2 point_a, int b, kado_vec2 point_b)
{
    return add_joint(world, KADO_JOINT_ROD, a, point_a, b, point_b);
}

int kado_world_add_hinge(kado_world *world, int a, int b, kado_vec2 point)
{
    return add_joint(world, KADO_JOINT_HINGE, a, point, b, point);
}

bool kado_world_set_motor(kado_world *world, int joint, double speed, double max_torque)
{
    kado_joint *joints = kado_world_parts(world).joints;
    if (!has_joint(world, joint) || joints[joint].kind != KADO_JOINT_HINGE || !isfinite(speed) ||
        !(max_torque >= 0))
        return false;
    joints[joint].motor_speed = speed;
    joints[joint].motor_torque = max_torque;
    return true;
}

bool kado_world_remove_joint(kado_world *world, int joint)
{
    if (!has_joint(world, joint))
        return false;
    parts p = kado_world_parts(world);
    kado_swept_forget(world, p.joints[joint].a);
    p.joints[joint].kind = KADO_JOINT_REMOVED;
    p.ledger->removed_joints++;
    return true;
}

void kado_world_unjoin(kado_world *world, int body)
{
    const kado_joint *joints = kado_world_joints(world);
    for (int i = 0; i < world->joint_count; i++)
        if (joints[i].a == body || joints[i].b == body)
            kado_world_remove_joint(world, i);
}
