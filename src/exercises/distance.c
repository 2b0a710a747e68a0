#include "exercise.h"

#include <math.h>

enum { NO_ROOT = 1, ALONG_THE_AXES, ADDED, CUT_TO_INT };

static Question pose(Dice *dice)
{
    kado_vec2 a = roll_vector(dice);
    return (Question){{{.vector = a}, {.vector = roll_vector(dice)}}};
}

static Value solve(Question q, int mistake)
{
    kado_vec2 a = q.in[0].vector, b = q.in[1].vector, apart = kado_sub(b, a);
    switch (mistake) {
    case NO_ROOT:
        return (Value){.number = kado_length_squared(apart)};
    case ALONG_THE_AXES:
        return (Value){.number = fabs(apart.x) + fabs(apart.y)};
    case ADDED:
        return (Value){.number = kado_length(kado_add(a, b))};
    case CUT_TO_INT:
        return (Value){.number = floor(sqrt(kado_length_squared(apart)))};
    default:
        return (Value){.number = kado_distance(a, b)};
    }
}

// clang-format off
const Exercise DISTANCE = {
    .name = "distance", .number = 1, .title = {"Distance", "2 点の距離"},
    .hint = {"b.x - a.x and b.y - a.y are the short sides of a right triangle. Use Pythagoras.\n"
             "C has no power operator: write dx * dx. sqrt() takes the root.",
             "b.x - a.x と b.y - a.y は、直角三角形の直角をはさむ 2 辺です。三平方の定理を使います。\n"
             "C には累乗の演算子がないので dx * dx と書きます。平方根は sqrt() です。"},
    .function = "distance", .inputs = {{"a", AS_VECTOR}, {"b", AS_VECTOR}}, .output = AS_NUMBER,
    .pose = pose, .solve = solve,
    .mistakes = {
        [NO_ROOT] = {"That is the square of the distance. Take its root.",
                     "それは距離の 2 乗です。平方根をとりましょう。"},
        [ALONG_THE_AXES] = {"You went along x and then along y. The straight way is shorter.",
                            "横と縦の道のりを足しています。まっすぐ進めば、もっと短くなります。"},
        [ADDED] = {"You added the two points. The way from one to the other is their difference.",
                   "2 点の座標を足しています。一方からもう一方への変位は、座標の差です。"},
        [CUT_TO_INT] = {"The fraction has been cut off. Keep the result in a double, not an int.",
                        "小数部分が切り捨てられています。int ではなく double を使いましょう。"}},
};
// clang-format on
