#include "exercise.h"

enum { STRICT = 1, HALF_SQUARED, SQUARED_APART, ONE_RADIUS };

static Question pose(Dice *dice)
{
    kado_circle a = roll_circle(dice);
    return (Question){{{.circle = a}, {.circle = roll_circle(dice)}}};
}

static Value solve(Question q, int mistake)
{
    kado_circle a = q.in[0].circle, b = q.in[1].circle;
    double squared = kado_length_squared(kado_sub(a.center, b.center)), reach = a.radius + b.radius;
    switch (mistake) {
    case STRICT:
        return (Value){.number = squared < reach * reach};
    case HALF_SQUARED:
        return (Value){.number = squared <= reach};
    case SQUARED_APART:
        return (Value){.number = squared <= a.radius * a.radius + b.radius * b.radius};
    case ONE_RADIUS:
        return (Value){.number = kado_point_in_circle(b.center, a)};
    default:
        return (Value){.number = kado_collide_circles(a, b).hit};
    }
}

// clang-format off
const Exercise CIRCLES = {
    .name = "circles", .number = 2, .title = {"Circles touching", "円と円の当たり判定"},
    .hint = {"Draw two circles that just touch. How far apart are their centres?\n"
             "Any nearer than that, and they overlap.",
             "ちょうど接している 2 つの円をかいてみましょう。中心の間の距離はいくつですか?\n"
             "それより近ければ、重なっています。"},
    .function = "circles_touch", .inputs = {{"a", AS_CIRCLE}, {"b", AS_CIRCLE}}, .output = AS_FLAG,
    .pose = pose, .solve = solve,
    .mistakes = {
        [STRICT] = TOUCHING_COUNTS,
        [HALF_SQUARED] = {"You compared a squared distance with a length. Square both, or neither.",
                          "距離の 2 乗を、長さと比べています。2 乗するなら両方を 2 乗します。"},
        [SQUARED_APART] = {"(r + R)² is not r² + R². Add the radii first, and then square.",
                           "(r + R)² と r² + R² は違います。半径を足してから 2 乗します。"},
        [ONE_RADIUS] = {"You used only one radius, as if the other circle were a point.",
                        "半径を片方しか使っていないので、もう一方の円が点になっています。"}},
};
// clang-format on
