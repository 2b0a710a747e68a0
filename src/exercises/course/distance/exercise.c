#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { NO_ROOT = 1, ALONG_THE_AXES, ADDED, CUT_TO_INT, INT_SIDES };

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 a = q.in[0].vector, b = q.in[1].vector, apart = kado_sub(b, a);
    switch (mistake) {
    case NO_ROOT:
        return (kado_value){.number = kado_length_squared(apart)};
    case ALONG_THE_AXES:
        return (kado_value){.number = fabs(apart.x) + fabs(apart.y)};
    case ADDED:
        return (kado_value){.number = kado_length(kado_add(a, b))};
    case CUT_TO_INT:
        return (kado_value){.number = floor(sqrt(kado_length_squared(apart)))};
    case INT_SIDES:
        return (kado_value){.number = kado_length((kado_vec2){trunc(apart.x), trunc(apart.y)})};
    default:
        return (kado_value){.number = kado_distance(a, b)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "distance", .number = 1, .title = {"Distance", "2 点の距離"},
    .hint = {"b.x - a.x and b.y - a.y are the short sides of a right triangle. Use Pythagoras.\n"
             "C has no power operator: write dx * dx. sqrt() takes the root.",
             "b.x - a.x と b.y - a.y は、直角三角形の直角をはさむ 2 辺です。三平方の定理を使います。\n"
             "C には累乗の演算子がないので dx * dx と書きます。平方根は sqrt() です。"},
    .second_hint = {"Keep dx = b.x − a.x and dy = b.y − a.y in two doubles. The distance is the root of\n"
                    "dx² + dy².",
                    "dx = b.x − a.x と dy = b.y − a.y を double の変数に入れます。\n"
                    "距離は dx² + dy² の平方根です。"},
    .chapter = "vectors",
    .function = "distance", .inputs = {{"a", KADO_IS_VECTOR}, {"b", KADO_IS_VECTOR}},
    .output = KADO_IS_NUMBER, .solve = solve, .barred = "kado_distance", .scene = KADO_SCENE_DISTANCE,
    .mistakes = {
        [NO_ROOT] = {"That is the square of the distance. Take its root.",
                     "それは距離の 2 乗です。平方根をとりましょう。"},
        [ALONG_THE_AXES] = {"You went along x and then along y. The straight way is shorter.",
                            "横と縦の道のりを足しています。まっすぐ進めば、もっと短くなります。"},
        [ADDED] = {"You added the two points. The way from one to the other is their difference.",
                   "2 点の座標を足しています。一方からもう一方への変位は、座標の差です。"},
        [CUT_TO_INT] = KEPT_IN_INT,
        [INT_SIDES] = KEPT_IN_INT},
};
// clang-format on
