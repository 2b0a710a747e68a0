#include "exercise.h"

enum { STRICT = 1, SQUARE_BALL, CENTER_ONLY, NO_CORNERS };

static Question pose(Dice *dice)
{
    kado_circle circle = roll_circle(dice);
    return (Question){{{.circle = circle}, {.box = roll_box(dice)}}};
}

static Value solve(Question q, int mistake)
{
    kado_circle circle = q.in[0].circle;
    kado_aabb box = q.in[1].box;
    kado_contact contact = kado_collide_circle_aabb(circle, box);
    switch (mistake) {
    case STRICT:
        return (Value){.number = contact.depth > 0};
    case SQUARE_BALL:
        return (Value){.number =
                           kado_point_in_aabb(circle.center, kado_aabb_grown(box, circle.radius))};
    case CENTER_ONLY:
        return (Value){.number = kado_point_in_aabb(circle.center, box)};
    case NO_CORNERS:
        return (Value){.number = contact.hit && kado_region_of(circle.center, box) < KADO_TOP_LEFT};
    default:
        return (Value){.number = contact.hit};
    }
}

// clang-format off
const Exercise CIRCLE_BOX = {
    .name = "circle-box", .number = 8, .title = {"Circle against box", "円と長方形の当たり判定"},
    .hint = {"Find the point of the box that is nearest to the centre: keep center.x between\n"
             "min.x and max.x, and the same for y. Is that point within the radius?",
             "長方形の中で、円の中心にいちばん近い点を求めます。center.x を min.x から max.x の\n"
             "範囲におさめ、y も同じようにします。その点は、中心から半径以内にありますか?"},
    .function = "circle_hits_box", .inputs = {{"circle", AS_CIRCLE}, {"box", AS_BOX}},
    .output = AS_FLAG, .pose = pose, .solve = solve,
    .mistakes = {
        [STRICT] = TOUCHING_COUNTS,
        [SQUARE_BALL] = {"You treated the circle as a square, so it hits corners that it should miss.",
                         "円を正方形として扱っているので、当たっていない角にも当たってしまいます。"},
        [CENTER_ONLY] = {"You tested only the centre. The circle reaches one radius further.",
                         "中心だけを調べています。円は、そこから半径の分だけ広がっています。"},
        [NO_CORNERS] = {"You tested the four sides but not the four corners.",
                        "4 つの辺は調べていますが、4 つの角を調べていません。"}},
};
// clang-format on
