#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

#define MISS (-1.0)
#define HAIR 1e-3

enum { END_ONLY = 1, FIRST_AXIS, NEVER_LEAVES, BEYOND, STILL_AXIS, A_POINT };

/* The times between which the boxes overlap on one axis. */
typedef struct {
    double enters, leaves;
} Overlap;

/* The move is aimed roughly at b, and is of any length, or few cases would hit. */
static kado_question pose(kado_dice *dice)
{
    kado_aabb a = kado_roll_box(dice), b = kado_aabb_moved(kado_roll_box(dice), (kado_vec2){2, 0});
    int times = kado_random_below(&dice->random, 4) - 1;
    kado_vec2 move = kado_add_scaled(kado_roll_vector(dice), kado_sub(b.min, a.min), times);
    int still =
        kado_random_below(&dice->random, 8); /* a level or an upright move is a case apart */
    move = (kado_vec2){still == 0 ? 0 : move.x, still == 1 ? 0 : move.y};
    return (kado_question){{{.box = a}, {.vector = move}, {.box = b}}};
}

/* They start apart, and rounding cannot decide between a hit and a miss. */
static bool is_clear_cut(kado_question q)
{
    kado_aabb a = q.in[0].box, larger = kado_aabb_grown(q.in[2].box, HAIR);
    return !kado_aabbs_overlap(a, larger) &&
           kado_sweep_aabbs(a, q.in[1].vector, larger).hit ==
               kado_sweep_aabbs(a, q.in[1].vector, kado_aabb_grown(q.in[2].box, -HAIR)).hit;
}

/* They overlap while a has moved by between `near` and `far`. */
static Overlap overlap_on(double near, double far, double move, int mistake)
{
    if (move != 0)
        return (Overlap){fmin(near / move, far / move), fmax(near / move, far / move)};
    bool always = (near <= 0 && far >= 0) || mistake == STILL_AXIS;
    return always ? (Overlap){-INFINITY, INFINITY} : (Overlap){INFINITY, -INFINITY};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_aabb a = q.in[0].box, b = q.in[2].box;
    kado_vec2 move = q.in[1].vector;
    if (mistake == A_POINT)
        a.max = a.min;
    Overlap x = overlap_on(b.min.x - a.max.x, b.max.x - a.min.x, move.x, mistake);
    Overlap y = overlap_on(b.min.y - a.max.y, b.max.y - a.min.y, move.y, mistake);
    double t = mistake == FIRST_AXIS ? fmin(x.enters, y.enters) : fmax(x.enters, y.enters);
    bool misses = t < 0 || (t > 1 && mistake != BEYOND) ||
                  (t > fmin(x.leaves, y.leaves) && mistake != NEVER_LEAVES) ||
                  (mistake == END_ONLY && !kado_aabbs_overlap(kado_aabb_moved(a, move), b));
    return (kado_value){.number = misses ? MISS : t};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "box-sweep", .number = 14, .title = {"A box sweep", "動く長方形の衝突時刻"},
    .hint = {"For x alone, find when the boxes begin to overlap and when they part; the same for y.\n"
             "They touch when both hold at once. Along an axis with no move, it is always or never.",
             "x 軸だけを見て、重なり始める時刻と離れる時刻を求めます。y 軸も同じです。両方で同時に\n"
             "重なるときが衝突です。動かない軸では、ずっと重なるか、決して重ならないかのどちらかです。"},
    .second_hint = {"On x, the two times are (b.min.x − a.max.x) / move.x and (b.max.x − a.min.x) /\n"
                    "move.x, and the smaller is the entry. The later entry of the two axes is the hit,\n"
                    "unless it comes after the earlier exit. An axis with no move must overlap already.",
                    "x 軸の 2 つの時刻は (b.min.x − a.max.x) / move.x と (b.max.x − a.min.x) / move.x で、\n"
                    "小さいほうが入る時刻です。2 軸のうち遅く入る時刻が、早く出る時刻以前なら衝突です。\n"
                    "動かない軸では、初めから重なっている必要があります。"},
    .chapter = "platformer",
    .function = "box_time_of_impact",
    .inputs = {{"a", KADO_IS_BOX}, {"move", KADO_IS_VECTOR}, {"b", KADO_IS_BOX}},
    .output = KADO_IS_NUMBER, .pose = pose, .is_fair = is_clear_cut, .solve = solve,
    .scene = KADO_SCENE_SWEEP,
    .mistakes = {
        [END_ONLY] = PASSES_THROUGH,
        [FIRST_AXIS] = {"You took the earlier of the two entries. They touch only at the later one.",
                        "重なり始める時刻の、早いほうを選んでいます。接するのは遅いほうの時刻です。"},
        [NEVER_LEAVES] = {"It may part on one axis before it meets on the other. That is a miss.",
                          "一方の軸で重なる前に、もう一方の軸で離れることがあります。それは外れです。"},
        [BEYOND] = AFTER_THE_MOVE,
        [STILL_AXIS] = {"You passed over an axis with no move. If they are apart on it, they never meet.",
                        "動かない軸を調べていません。その軸で離れていれば、決して当たりません。"},
        [A_POINT] = {"You swept only a's corner. Its far side is a.max.",
                     "a の角 1 点だけを動かしています。a は a.max まで広がっています。"}},
};
// clang-format on
