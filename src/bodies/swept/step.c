/* One step of KADO_WORLD_SWEPT. Read kado_swept_step_with first: it calls the stages in order. */
#include "swept.h"

#include <string.h>

enum { PAIRS_A_BODY = 10, SPARE_PAIRS = 64, SPARE_BATCHES = 16 };

/* A vertex at which the normal turns by less than this is in the middle of a straight edge. */
#define STRAIGHT 1e-9

/* Hands out the workspace piece by piece. With no memory, it only counts the bytes. */
typedef struct {
    char *memory;
    bool only_counts;
    size_t used;
} dealer;

static char *deal(dealer *d, int count, size_t size)
{
    enum { ALIGNMENT = 32 };
    char *piece = d->only_counts ? NULL : d->memory + d->used;
    d->used += ((size_t)count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return piece;
}

#define DEAL(type, count) ((type *)deal(&d, count, sizeof(type)))

static size_t divide_workspace(swept *s, dealer d, int capacity)
{
    int slots = FIRST_SLOT + capacity + 2; /* each of the two groups may need one as padding */
    s->pair_capacity = PAIRS_A_BODY * capacity + SPARE_PAIRS;
    s->batch_capacity = capacity + SPARE_BATCHES;
    s->tallies = DEAL(tallies, 1);
    track *background = DEAL(track, capacity + 1);
    s->tracks = d.only_counts ? NULL : background + 1;
    s->nodes = DEAL(node, 4 * capacity);
    s->entries = DEAL(tree_entry, capacity);
    pair *blank = DEAL(pair, s->pair_capacity + 1);
    s->pairs = d.only_counts ? NULL : blank + 1;
    s->queue = DEAL(appointment, contact_capacity(capacity));
    s->listed = DEAL(int, contact_capacity(capacity));
    s->active = DEAL(int, contact_capacity(capacity));
    s->joint_rows = DEAL(joint_row, joint_capacity(capacity));
    s->slots.now = DEAL(velocity, slots);
    s->slots.started = DEAL(velocity, slots);
    s->slots.previous = DEAL(velocity, slots);
    s->slots.inertia = DEAL(velocity, slots);
    s->slots.nudges = DEAL(velocity, slots);
    s->batches = DEAL(batch, s->batch_capacity);
    return d.used;
}

size_t kado_swept_size(int capacity)
{
    swept s;
    return divide_workspace(&s, (dealer){.only_counts = true}, capacity);
}

void kado_swept_forget(kado_world *world, int body)
{
    swept s = {.parts = kado_world_parts(world)};
    divide_workspace(&s, (dealer){s.parts.workspace}, world->capacity);
    if (s.parts.ledger->was_swept)
        s.tracks[body].is_new = true;
}

/* Notes whatever about a body cannot change unless its pairs are found again. */
static void learn_body(const swept *s, int index)
{
    const kado_body *body = &s->world->bodies[index];
    track *t = &s->tracks[index];
    t->is_new = true;
    t->kind = body->kind;
    t->is_fixed = !can_move(body);
    t->is_ball = body->polygon.count == 0;
    t->is_sensor = body->is_sensor;
    t->groups = body->groups;
    t->ignores = body->ignores;
    t->radius = (float)body->radius;
    t->curvature = t->is_ball && body->radius > 0 ? 1 / t->radius : 0;
    t->shows_turning = t->is_ball ? 0 : 1;
    t->falls = t->last_turn = 0;
    t->is_supported = false;
    t->slot = t->corners = 0;
    t->placed_at = -1;

    const kado_vec2 *normals = s->parts.figures[index].own_normals;
    double inner_radius = body->radius;
    for (int i = 0, count = body->polygon.count; i < count; i++) {
        inner_radius = lesser(inner_radius, kado_dot(body->polygon.vertices[i], normals[i]));
        if (rough_length(kado_sub(normals[i], normals[(i + count - 1) % count])) > STRAIGHT)
            t->vertex_of[t->corners++] = (unsigned char)i;
    }
    t->core = greater(inner_radius, 0) / (1 + SKIN);
}

/* Starts a body's track from the body, which the program may have changed since the last step. */
static void start_track(swept *s, int index)
{
    const kado_body *body = &s->world->bodies[index];
    track *t = &s->tracks[index];
    if (t->is_new || t->kind != body->kind || t->is_sensor != body->is_sensor ||
        t->groups != body->groups || t->ignores != body->ignores)
        learn_body(s, index);
    double moved = rough_length(kado_sub(body->position, t->position)) +
                   rough_length(kado_sub(body->rotation, t->rotation)) * t->radius;
    if (t->is_fixed)
        t->last = (stride){0, 0, 0};
    if (moved != 0) {
        t->odometer += 2 * moved;
        t->last.swing = INFINITY; /* so that its pairs are measured again */
        t->placed_at = -1;
        t->position = body->position;
        t->rotation = body->rotation;
    }
    bool is_free = body->kind == KADO_BODY_FREE;
    t->time = 0;
    t->velocity = is_free ? body->velocity : (kado_vec2){0, 0};
    t->spin = t->is_fixed ? 0 : body->spin;
    t->acceleration = is_free && !t->is_supported ? s->world->gravity : (kado_vec2){0, 0};
    t->clearance = t->core * SKIN;
    t->colours = 0;
    t->impacts = 0;
    t->is_jointed = t->is_stiff = false;
    t->bounces = body->restitution > 0;
    t->rolling_resistance = (float)body->rolling_resistance;
    t->time_left = (float)s->dt;
    t->root_of_friction = sqrtf((float)body->friction);
    t->inverse_mass = is_free ? 1 / (float)body->mass : 0;
    t->inverse_inertia = t->is_fixed ? 0 : 1 / (float)(body->mass * body->gyration);
    kado_swept_measure_path(s, t);
    bool still_rests =
        t->is_supported && t->is_loaded && stride_length(t->ahead) < s->fall * s->dt && moved == 0;
    t->finds_support = t->is_fixed || index == s->world->grip.body || still_rests;

    s->has_bounce |= t->bounces;
    s->has_rolling |= t->rolling_resistance > 0;
    s->has_sensor |= t->is_sensor;
    if (!t->is_fixed) {
        s->smallest = lesser(s->smallest, body->radius);
        s->lightest = lesser(s->lightest, body->mass);
        s->heaviest = greater(s->heaviest, body->mass);
    }
}

static void start_step(swept *s)
{
    kado_world *world = s->world;
    if (!s->parts.ledger->was_swept) {
        memset(s->parts.workspace, 0, (size_t)((char *)s->batches - s->parts.workspace));
        for (int i = 0; i < world->count; i++)
            s->tracks[i].is_new = true;
        s->tracks[KADO_NO_BODY].is_fixed = s->tracks[KADO_NO_BODY].finds_support = true;
        s->tracks[KADO_NO_BODY].rotation.x = 1;
        s->parts.ledger->was_swept = true;
    }
    world->contact_count = world->contacts_dropped = 0;
    for (int i = 0; i < world->count; i++)
        start_track(s, i);

    /* Only the solver knows how a joint bends a path, so until then the path is straight. */
    for (const kado_joint *j = s->parts.joints; j < s->parts.joints + world->joint_count; j++)
        if (j->kind != KADO_JOINT_REMOVED) {
            track *a = &s->tracks[j->a], *b = &s->tracks[j->b];
            a->is_jointed = b->is_jointed = true;
            /* A body that seems to be resting may only be hanging from its joint. */
            a->finds_support = a->is_fixed || j->a == world->grip.body;
            b->finds_support = b->is_fixed || j->b == world->grip.body;
            a->acceleration = b->acceleration = (kado_vec2){0, 0};
        }
}

static void move_bodies(swept *s)
{
    for (int i = 0; s->has_sensor && i < s->tallies->pair_count; i++)
        if (s->pairs[i].is_sensed)
            kado_swept_sense(s, &s->pairs[i], s->dt);
    for (int i = 0; i < s->world->count; i++)
        if (!s->tracks[i].is_fixed)
            kado_swept_advance(s, i, s->dt, s->slots.nudges[s->tracks[i].slot]);
}

static void finish_step(const swept *s)
{
    for (int i = 0; i < s->world->count; i++) {
        kado_body *body = &s->world->bodies[i];
        track *t = &s->tracks[i];
        body->position = t->position;
        body->rotation = t->rotation;
        body->velocity = t->velocity;
        body->spin = t->spin;
        t->is_supported = t->finds_support && !t->is_fixed;
        t->is_new = false;
    }
    for (int i = 0; i < s->listed_count; i++) {
        s->pairs[s->listed[i]].contact = NO_CONTACT;
        s->pairs[s->listed[i]].has_collided = false;
    }
}

void kado_swept_step_with(kado_world *world, double dt, const lane_functions *lanes)
{
    swept s = {.world = world,
               .lanes = lanes,
               .dt = dt,
               .fall = kado_length(world->gravity) * dt,
               .parts = kado_world_parts(world),
               .smallest = INFINITY,
               .lightest = INFINITY};
    divide_workspace(&s, (dealer){s.parts.workspace}, world->capacity);
    start_step(&s);
    kado_swept_find_pairs(&s);
    kado_swept_run_impacts(&s);
    kado_swept_find_contacts(&s);
    s.may_be_stiff = kado_swept_find_stiff_islands(&s);
    kado_swept_solve(&s);
    move_bodies(&s);
    if (world->joint_count > 0)
        kado_swept_settle_joints(&s);
    finish_step(&s);
}

void kado_swept_step(kado_world *world, double dt)
{
    lane_functions lanes = kado_lanes_narrow();
    kado_lanes_wide(&lanes);
    kado_swept_step_with(world, dt, &lanes);
}
