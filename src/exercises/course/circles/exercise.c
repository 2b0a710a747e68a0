#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { STRICT = 1, HALF_SQUARED, SQUARED_APART, ONE_RADIUS, INT_SIDES, ALL_INT };

static kado_value solve(kado_question q, int mistake)
{
    kado_circle a = q.in[0].circle, b = q.in[1].circle;
    kado_vec2 apart = kado_sub(a.center, b.center), cut = {trunc(apart.x), trunc(apart.y)};
    double squared = kado_length_squared(apart), reach = a.radius + b.radius;
    switch (mistake) {
    case STRICT:
        return (kado_value){.number = squared < reach * reach};
    case HALF_SQUARED:
        return (kado_value){.number = squared <= reach};
    case SQUARED_APART:
        return (kado_value){.number = squared <= a.radius * a.radius + b.radius * b.radius};
    case ONE_RADIUS:
        return (kado_value){.number = kado_point_in_circle(b.center, a)};
    case INT_SIDES:
        return (kado_value){.number = kado_length_squared(cut) <= reach * reach};
    case ALL_INT:
        return (kado_value){.number = kado_length(cut) <= trunc(reach)};
    default:
        return (kado_value){.number = kado_collide_circles(a, b).hit};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "circles", .number = 2, .title = {"Circles touching", "円と円の当たり判定"},
    .hint = {"Draw two circles that just touch. How far apart are their centres?\n"
             "Any nearer than that, and they overlap.",
             "ちょうど接している 2 つの円をかいてみましょう。中心の間の距離はいくつですか?\n"
             "それより近ければ、重なっています。"},
    .second_hint = {"Find the distance between a.center and b.center. Return whether it is at most\n"
                    "a.radius + b.radius.",
                    "a.center と b.center の距離を求め、\n"
                    "それが a.radius + b.radius 以下かどうかを返します。"},
    .chapter = "hit-test",
    .function = "circles_touch", .inputs = {{"a", KADO_IS_CIRCLE}, {"b", KADO_IS_CIRCLE}},
    .output = KADO_IS_BOOL, .solve = solve, .scene = KADO_SCENE_SHAPES,
    .mistakes = {
        [STRICT] = TOUCHING_COUNTS,
        [HALF_SQUARED] = {"You compared a squared distance with a length. Square both, or neither.",
                          "距離の 2 乗を、長さと比べています。2 乗するなら両方を 2 乗します。"},
        [SQUARED_APART] = {"(r + R)² is not r² + R². Add the radii first, and then square.",
                           "(r + R)² と r² + R² は違います。半径を足してから 2 乗します。"},
        [ONE_RADIUS] = {"You used only one radius, as if the other circle were a point.",
                        "半径を片方しか使っていないので、もう一方の円が点になっています。"},
        [INT_SIDES] = KEPT_IN_INT,
        [ALL_INT] = KEPT_IN_INT},
};
// clang-format on
