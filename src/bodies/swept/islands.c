/* An island is a set of bodies that press on each other, directly or through others.
 *
 * A light body passes on little of a heavy one's load in each round, and a joint shows any error
 * that is left. So an island with very unequal masses, a joint or the grip is called stiff. The
 * stiff islands are solved apart from the rest, with many more rounds. */
#include "swept.h"

#define STIFF_MASS_RATIO 8
/* An impulse is a blow if it is over this many times the weight of its island's heaviest body. */
#define BLOW 2

/* Union-find: each body leads to another of its island, and the island's head leads to itself. */
static track *head_of(track tracks[], int body)
{
    while (tracks[body].island != body)
        body = tracks[body].island = tracks[tracks[body].island].island;
    return &tracks[body];
}

static void unite(track tracks[], int a, int b)
{
    if (tracks[a].is_fixed || tracks[b].is_fixed)
        return;
    track *kept = head_of(tracks, b), *joined = head_of(tracks, a);
    joined->island = kept->island;
    kept->lightest = (float)lesser(kept->lightest, joined->lightest);
    kept->heaviest = (float)greater(kept->heaviest, joined->heaviest);
}

/* A blow makes a bad warm start for a contact that has just been disturbed. It would fling a light
 * body so hard that the rounds could not undo it. */
static void forget_blows(const swept *s)
{
    for (int i = 0; i < s->active_count; i++) {
        pair *p = &s->pairs[s->active[i]];
        const track *mover = &s->tracks[s->tracks[p->a].is_fixed ? p->b : p->a];
        if (p->drift == INFINITY && mover->is_stiff &&
            p->normal_impulses[0] + p->normal_impulses[1] > BLOW * mover->heaviest * s->fall)
            forget_impulses(p);
    }
}

bool kado_swept_find_stiff_islands(const swept *s)
{
    const kado_world *world = s->world;
    track *tracks = s->tracks;
    if (world->joint_count == 0 && world->grip.body == KADO_NO_BODY &&
        s->heaviest <= STIFF_MASS_RATIO * s->lightest)
        return false;
    for (int i = 0; i < world->count; i++) {
        tracks[i].island = i;
        tracks[i].lightest = tracks[i].heaviest = (float)world->bodies[i].mass;
    }
    for (int i = 0; i < world->joint_count; i++)
        if (s->parts.joints[i].kind != KADO_JOINT_REMOVED)
            unite(tracks, s->parts.joints[i].a, s->parts.joints[i].b);

    /* So far the islands are of joints alone. If any of one is supported, all of it is. */
    for (int i = 0; i < world->count; i++)
        head_of(tracks, i)->finds_support |= tracks[i].finds_support;
    for (int i = 0; i < world->count; i++)
        tracks[i].finds_support = head_of(tracks, i)->finds_support;

    for (int i = 0; i < s->active_count; i++)
        unite(tracks, s->pairs[s->active[i]].a, s->pairs[s->active[i]].b);
    for (int i = 0; i < world->count; i++) {
        track *head = head_of(tracks, i);
        head->is_stiff |=
            !tracks[i].is_fixed && (tracks[i].is_jointed || i == world->grip.body ||
                                    head->heaviest > STIFF_MASS_RATIO * head->lightest);
    }
    for (int i = 0; i < world->count; i++) {
        tracks[i].is_stiff = head_of(tracks, i)->is_stiff;
        tracks[i].heaviest = head_of(tracks, i)->heaviest;
    }
    forget_blows(s);
    return true;
}
