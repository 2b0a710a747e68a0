#include "seams.h"

#include "measure.h"

#include <kado/contact.h>

static const kado_impact MISS = {.hit = false};

/* Tiles laid at i·width can stand apart by this share of their coordinates: rounding. */
#define CRACK 1e-15

/* Whether it is nearer on one axis and no farther on the other. Comparing the axes one by one is
 * exact, where comparing two lengths would round. */
static bool is_shorter(kado_vec2 a, kado_vec2 b)
{
    return fabs(a.x) <= fabs(b.x) && fabs(a.y) <= fabs(b.y) &&
           (fabs(a.x) < fabs(b.x) || fabs(a.y) < fabs(b.y));
}

bool kado_seams_hide(kado_vec2 center, kado_aabb box, const kado_obstacle solids[], int count)
{
    kado_vec2 point = kado_nearest_point(center, box);
    double crack = CRACK * (kado_length(box.min) + kado_length(box.max));
    for (int i = 0; i < count; i++) {
        if (solids[i].kind != KADO_OBSTACLE_BOX ||
            !kado_point_in_aabb(point, kado_aabb_grown(solids[i].box, crack)))
            continue;
        kado_vec2 cover = kado_nearest_point(center, solids[i].box);
        bool on_seam = kado_distance(cover, point) <= GRAZE * kado_distance(center, point);
        if (!on_seam && is_shorter(kado_sub(cover, center), kado_sub(point, center)))
            return true;
    }
    return false;
}

/* One axis of a box is a slab. A path is between its two sides from one time to another. */
typedef struct {
    double enter, leave;
    double near, far; /* where the sides are */
} slab;

static slab cross_slab(double start, double move, double low, double high)
{
    if (move == 0)
        return (slab){-INFINITY, INFINITY, start, start};
    double near = move > 0 ? low : high, far = move > 0 ? high : low;
    return (slab){(near - start) / move, (far - start) / move, near, far};
}

/* Where the path is at t: exactly on a side, if that is when it crosses one. */
static double place_in_slab(slab s, double t, double roughly)
{
    return t == s.enter ? s.near : t == s.leave ? s.far : roughly;
}

/* The normal of the upright face, or the level one, that a move heads into. */
static kado_vec2 facing(kado_vec2 move, bool upright)
{
    return upright ? (kado_vec2){move.x > 0 ? -1 : 1, 0} : (kado_vec2){0, move.y > 0 ? -1 : 1};
}

/* When and where a path first touches a box, if only at a corner or along a face. The normal
 * is that of the side that it crosses last; zero if it starts on the box. */
static kado_impact first_touch(kado_vec2 start, kado_vec2 move, kado_aabb box)
{
    if (kado_point_in_aabb(start, box))
        return (kado_impact){.hit = true, .t = 0, .point = start};
    if (!path_nears(start, move, 0, box))
        return MISS;
    slab x = cross_slab(start.x, move.x, box.min.x, box.max.x);
    slab y = cross_slab(start.y, move.y, box.min.y, box.max.y);
    double t = greater(x.enter, y.enter);
    if (t > lesser(x.leave, y.leave))
        return MISS;
    double share = kado_clamp(t, 0, 1); /* rounding can end a move on the box, with t just over 1 */
    kado_vec2 roughly = kado_nearest_point(kado_add_scaled(start, move, share), box);
    kado_vec2 point = {place_in_slab(x, t, roughly.x), place_in_slab(y, t, roughly.y)};
    kado_vec2 normal = x.enter == y.enter ? against(move) : facing(move, x.enter > y.enter);
    return (kado_impact){true, share, point, normal};
}

/* Which of the four quarters around a point are solid, as seen by one who comes to it along a path.
 * For a move down and to the right:
 *
 *      behind  | past_x
 *     ---------+--------
 *      past_y  | ahead
 */
typedef struct {
    bool behind, past_x, past_y, ahead;
} quarters;

/* The same on one axis. With no move on it, "ahead" and "behind" are the path's two sides. */
typedef struct {
    bool behind, ahead;
} halves;

static halves solid_halves(double start, double at, double move, double low, double high)
{
    if (low == high) /* A box with no width stops a point that reaches it, but not one that starts
                        on it. */
        return (halves){false, start != at};
    return move < 0 ? (halves){at < high, low < at} : (halves){low < at, at < high};
}

static quarters solid_quarters(kado_vec2 start, kado_vec2 at, kado_vec2 move,
                               const kado_obstacle solids[], int count)
{
    quarters solid = {false, false, false, false};
    for (int i = 0; i < count; i++) {
        if (solids[i].kind != KADO_OBSTACLE_BOX || !kado_point_in_aabb(at, solids[i].box))
            continue;
        kado_aabb box = solids[i].box;
        halves x = solid_halves(start.x, at.x, move.x, box.min.x, box.max.x);
        halves y = solid_halves(start.y, at.y, move.y, box.min.y, box.max.y);
        /* A line has no corners: its ends are part of its face. */
        if (box.min.x == box.max.x && box.min.y < box.max.y)
            y = (halves){true, true};
        if (box.min.y == box.max.y && box.min.x < box.max.x)
            x = (halves){true, true};
        solid.behind |= x.behind && y.behind;
        solid.past_x |= x.ahead && y.behind;
        solid.past_y |= x.behind && y.ahead;
        solid.ahead |= x.ahead && y.ahead;
    }
    return solid;
}

/* The box that reaches as far as the solid does, along the row and the column of a point in it. */
static kado_aabb solid_around(kado_vec2 at, const kado_obstacle solids[], int count)
{
    kado_aabb reach = {at, at};
    for (int round = 0; round < count; round++) { /* each takes in a box, or is the last */
        kado_aabb was = reach;
        for (int i = 0; i < count; i++) {
            if (solids[i].kind != KADO_OBSTACLE_BOX)
                continue;
            kado_aabb box = solids[i].box;
            if (kado_aabbs_overlap(box, (kado_aabb){{reach.min.x, at.y}, {reach.max.x, at.y}})) {
                reach.min.x = lesser(reach.min.x, box.min.x);
                reach.max.x = greater(reach.max.x, box.max.x);
            }
            if (kado_aabbs_overlap(box, (kado_aabb){{at.x, reach.min.y}, {at.x, reach.max.y}})) {
                reach.min.y = lesser(reach.min.y, box.min.y);
                reach.max.y = greater(reach.max.y, box.max.y);
            }
        }
        if (kado_point_in_aabb(reach.min, was) && kado_point_in_aabb(reach.max, was))
            break;
    }
    return reach;
}

/* A point inside the solid is going deeper only if it moves away from all of its nearest
 * faces. */
static kado_impact sweep_from_inside(kado_vec2 point, kado_vec2 move, kado_aabb box)
{
    kado_contact out = kado_collide_circle_aabb((kado_circle){point, 0}, box);
    kado_impact impact = {.hit = false, .point = point};
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
        kado_wall face = kado_aabb_face(box, side);
        if (-kado_wall_distance(point, face) > out.depth)
            continue;
        if (!heads_into(move, face.normal))
            return MISS;
        /* If two faces are equally near, it came in by the corner between them. */
        impact = (kado_impact){true, 0, kado_add_scaled(impact.point, face.normal, out.depth),
                               impact.hit ? against(move) : face.normal};
    }
    return impact;
}

kado_impact kado_seams_sweep_point(kado_vec2 point, kado_vec2 move, kado_aabb box,
                                   const kado_obstacle solids[], int count)
{
    kado_impact touch = first_touch(point, move, box);
    if (!touch.hit || (move.x == 0 && move.y == 0))
        return MISS;
    bool arriving = !kado_point_in_aabb(point, box);
    quarters solid = solid_quarters(point, touch.point, move, solids, count);
    if (solid.behind && solid.past_x && solid.past_y && solid.ahead)
        return arriving ? MISS : sweep_from_inside(point, move, solid_around(point, solids, count));

    /* A path along an axis is stopped only if there is solid on both sides of it. A slanting
     * path is stopped by solid straight ahead, or by two boxes that meet corner to corner. */
    bool stopped = move.y == 0   ? solid.ahead && solid.past_x
                   : move.x == 0 ? solid.ahead && solid.past_y
                                 : solid.ahead || (arriving && solid.past_x && solid.past_y);
    if (!stopped)
        return MISS;

    bool aslant = move.x != 0 && move.y != 0;
    if (aslant && solid.past_x != solid.past_y)
        touch.normal = facing(move, solid.past_x);
    else if (!(arriving && solid.behind)) /* else it has come off a face, a rounding from its end */
        touch.normal = against(move);
    return touch;
}
