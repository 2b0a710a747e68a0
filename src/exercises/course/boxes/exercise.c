#include "messages.h"

#include <kado/exercise.h>

enum { STRICT = 1, EITHER_AXIS, CORNERS_ONLY };

static bool has_corner_in(kado_aabb a, kado_aabb b)
{
    for (kado_region corner = KADO_TOP_LEFT; corner <= KADO_BOTTOM_RIGHT; corner++)
        if (kado_point_in_aabb(kado_aabb_corner(a, corner), b))
            return true;
    return false;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_aabb a = q.in[0].box, b = q.in[1].box;
    switch (mistake) {
    case STRICT:
        return (kado_value){.number = a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y &&
                                      b.min.y < a.max.y};
    case EITHER_AXIS:
        return (kado_value){.number = (a.min.x <= b.max.x && b.min.x <= a.max.x) ||
                                      (a.min.y <= b.max.y && b.min.y <= a.max.y)};
    case CORNERS_ONLY:
        return (kado_value){.number = has_corner_in(a, b)};
    default:
        return (kado_value){.number = kado_aabbs_overlap(a, b)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "boxes", .number = 3, .title = {"Boxes overlapping", "長方形どうしの当たり判定"},
    .hint = {"Ask when they miss: a is wholly left of b, or right of it, or above, or below.\n"
             "\"Wholly left\" is a.max.x < b.min.x. If none of the four holds, they overlap.",
             "当たらない場合を考えます。a が b より完全に左、右、上、下にある場合の 4 つです。\n"
             "「完全に左」は a.max.x < b.min.x です。どれでもなければ、重なっています。"},
    .second_hint = {"They overlap along x if a.min.x <= b.max.x and b.min.x <= a.max.x. Write the same\n"
                    "for y, and join all four with &&.",
                    "a.min.x <= b.max.x かつ b.min.x <= a.max.x なら、x 方向で重なっています。\n"
                    "y も同じように書き、4 つを && でつなぎます。"},
    .chapter = "hit-test",
    .function = "boxes_overlap", .inputs = {{"a", KADO_IS_BOX}, {"b", KADO_IS_BOX}},
    .output = KADO_IS_BOOL, .solve = solve, .scene = KADO_SCENE_SHAPES,
    .mistakes = {
        [STRICT] = TOUCHING_COUNTS,
        [EITHER_AXIS] = {"Overlap along one axis is not enough. It takes x and y together: &&.",
                         "片方の軸で重なるだけでは足りません。x と y の両方 (&&) が必要です。"},
        [CORNERS_ONLY] = {"You looked only at corners. Boxes can cross with no corner inside.",
                          "角だけを調べています。角が中に入らない重なり方 (十字など) もあります。"}},
};
// clang-format on
