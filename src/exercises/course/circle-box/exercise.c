#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { STRICT = 1, SQUARE_BALL, CENTER_ONLY, NO_CORNERS, NO_INSIDE, ON_OR_INSIDE, INT_SIDES };

/* Inside, and not on an edge. */
static bool is_within(kado_vec2 point, kado_aabb box)
{
    return point.x > box.min.x && point.x < box.max.x && point.y > box.min.y && point.y < box.max.y;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle circle = q.in[0].circle;
    kado_aabb box = q.in[1].box;
    kado_contact contact = kado_collide_circle_aabb(circle, box);
    kado_vec2 gap = kado_sub(circle.center, kado_nearest_point(circle.center, box));
    switch (mistake) {
    case STRICT:
        return (kado_value){.number = contact.depth > 0};
    case SQUARE_BALL:
        return (kado_value){
            .number = kado_point_in_aabb(circle.center, kado_aabb_grown(box, circle.radius))};
    case CENTER_ONLY:
        return (kado_value){.number = kado_point_in_aabb(circle.center, box)};
    case NO_CORNERS:
        return (kado_value){.number =
                                contact.hit && kado_region_of(circle.center, box) < KADO_TOP_LEFT};
    case NO_INSIDE:
        return (kado_value){.number = contact.hit && !is_within(circle.center, box)};
    case ON_OR_INSIDE:
        return (kado_value){.number = contact.hit && !kado_point_in_aabb(circle.center, box)};
    case INT_SIDES:
        return (kado_value){.number = kado_length((kado_vec2){trunc(gap.x), trunc(gap.y)}) <=
                                      circle.radius};
    default:
        return (kado_value){.number = contact.hit};
    }
}

// clang-format off
#define NINTH_REGION {"You have eight regions round the box, but no case for a centre inside it.", \
                      "長方形のまわりの 8 つの領域は調べていますが、中心が長方形の中にある場合が抜けています。"}

const kado_exercise kado_this_exercise = {
    .name = "circle-box", .number = 8, .title = {"Circle against box", "円と長方形の当たり判定"},
    .hint = {"Find the point of the box that is nearest to the centre: keep center.x between\n"
             "min.x and max.x, and the same for y. Is that point within the radius?",
             "長方形の中で、円の中心にいちばん近い点を求めます。center.x を min.x から max.x の\n"
             "範囲におさめ、y も同じようにします。その点は、中心から半径以内にありますか?"},
    .second_hint = {"The nearest point's x is center.x clamped from min.x to max.x, and likewise its y.\n"
                    "Return whether its distance from the centre is at most the radius.",
                    "いちばん近い点の x は、center.x を min.x から max.x の範囲におさめた値で、\n"
                    "y も同様です。その点と中心の距離が半径以下かどうかを返します。"},
    .chapter = "paddle",
    .function = "circle_hits_box", .inputs = {{"circle", KADO_IS_CIRCLE}, {"box", KADO_IS_BOX}},
    .output = KADO_IS_BOOL, .solve = solve, .scene = KADO_SCENE_SHAPES,
    .mistakes = {
        [STRICT] = TOUCHING_COUNTS,
        [SQUARE_BALL] = {"You treated the circle as a square, so it hits corners that it should miss.",
                         "円を正方形として扱っているので、当たっていない角にも当たってしまいます。"},
        [CENTER_ONLY] = {"You tested only the centre. The circle reaches one radius further.",
                         "中心だけを調べています。円は、そこから半径の分だけ広がっています。"},
        [NO_CORNERS] = {"You tested the four sides but not the four corners.",
                        "4 つの辺は調べていますが、4 つの角を調べていません。"},
        [NO_INSIDE] = NINTH_REGION,
        [ON_OR_INSIDE] = NINTH_REGION,
        [INT_SIDES] = KEPT_IN_INT},
};
// clang-format on
