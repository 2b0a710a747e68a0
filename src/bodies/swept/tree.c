/* A tree of bounding boxes, which finds the bodies in a region without trying them all.
 *
 * It is built by halving the bodies again and again, across the longer side of the region that they
 * fill. As they move, the halves mingle, so it is built afresh from time to time. */
#include "swept.h"

/* Quickselect: afterwards no entry before the middle is greater than any from the middle on. */
static void split_at(tree_entry entries[], int count, int middle, int axis)
{
    for (int low = 0, high = count - 1; low < high;) {
        float pivot = entries[middle].place[axis];
        int i = low, j = high;
        while (i <= j) {
            while (entries[i].place[axis] < pivot)
                i++;
            while (pivot < entries[j].place[axis])
                j--;
            if (i <= j) {
                tree_entry swapped = entries[i];
                entries[i++] = entries[j];
                entries[j--] = swapped;
            }
        }
        low = j < middle ? i : low;
        high = middle < i ? j : high;
    }
}

static int longer_axis(const tree_entry entries[], int count)
{
    kado_aabb region = NOWHERE;
    for (int i = 0; i < count; i++) {
        kado_vec2 place = {entries[i].place[0], entries[i].place[1]};
        region = bounds_of_both(region, (kado_aabb){place, place});
    }
    return region.max.y - region.min.y > region.max.x - region.min.x;
}

static void build_node(const swept *s, int at, tree_entry entries[], int count)
{
    if (count == 1) {
        track *t = &s->tracks[entries[0].body];
        t->leaf = at;
        s->nodes[at] = (node){t->bounds, entries[0].body, t->is_fixed};
        return;
    }
    int half = count / 2, left = 2 * at, right = left + 1;
    split_at(entries, count, half, longer_axis(entries, count));
    build_node(s, left, entries, half);
    build_node(s, right, entries + half, count - half);
    s->nodes[at] = (node){bounds_of_both(s->nodes[left].bounds, s->nodes[right].bounds),
                          KADO_NO_BODY, s->nodes[left].fixed_count + s->nodes[right].fixed_count};
}

void kado_swept_build_tree(const swept *s)
{
    int count = s->world->count;
    for (int i = 0; i < count; i++) {
        if (i >= s->tallies->tree_count) /* the others are still nearly in order */
            s->entries[i].body = i;
        kado_vec2 place = s->tracks[s->entries[i].body].position;
        s->entries[i].place[0] = (float)place.x;
        s->entries[i].place[1] = (float)place.y;
    }
    if (count > 0)
        build_node(s, 1, s->entries, count);
    s->tallies->tree_count = count;
    s->tallies->tree_changes = 0;
}

void kado_swept_set_bounds(const swept *s, int body, kado_aabb bounds)
{
    track *t = &s->tracks[body];
    t->bounds = bounds;
    s->tallies->tree_changes++;
    s->tallies->changes_unchecked++;
    if (t->leaf == 0)
        return;
    s->nodes[t->leaf].bounds = bounds;
    for (int at = t->leaf; at > 1; at /= 2) { /* at ^ 1 is its sibling */
        bounds = bounds_of_both(bounds, s->nodes[at ^ 1].bounds);
        s->nodes[at / 2].bounds = bounds;
    }
}

/* It needs no stack, because the number of a node says where its parent and its sibling are. */
int kado_swept_search(const swept *s, const kado_aabb *bounds, bool only_fixed, unsigned *cursor)
{
    for (unsigned at = *cursor; at != 0;) {
        const node *n = &s->nodes[at];
        bool is_wanted = bounds_overlap(&n->bounds, bounds) & (n->fixed_count >= only_fixed);
        if (is_wanted && n->body == KADO_NO_BODY) {
            at *= 2;
            continue;
        }
        /* Climb out of every right child, and step to the right: add 1, and drop the zero bits. */
        at++;
        at >>= lowest_bit(at);
        at = at == 1 ? 0 : at;
        if (is_wanted) {
            *cursor = at;
            return n->body;
        }
    }
    return KADO_NO_BODY;
}
