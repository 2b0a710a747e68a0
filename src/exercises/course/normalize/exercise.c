#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { NO_ROOT = 1, DIVIDED_BY_ZERO, ALONG_THE_AXES, NEW_X, CUT_TO_INT };

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 v = q.in[0].vector;
    double length = mistake == CUT_TO_INT ? floor(kado_length(v)) : kado_length(v);
    if (length == 0)
        return (kado_value){.vector = mistake == DIVIDED_BY_ZERO ? (kado_vec2){NAN, NAN} : v};
    if (mistake == NO_ROOT)
        length = kado_length_squared(v);
    if (mistake == ALONG_THE_AXES)
        length = fabs(v.x) + fabs(v.y);
    v.x /= length;
    v.y /= mistake == NEW_X ? kado_length(v) : length;
    return (kado_value){.vector = v};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "normalize", .number = 19, .title = {"A unit vector", "単位ベクトル"}, .chapter = "vectors",
    .hint = {"(3, 4) has length 5. What must you do to both of its components to make it 5 times\n"
             "shorter?",
             "(3, 4) の長さは 5 です。長さを 5 分の 1 にするには、\n"
             "2 つの成分をどうすればよいでしょう。"},
    .second_hint = {"Keep the length in a double. If it is 0, return v at once. Otherwise divide both x\n"
                    "and y by it.",
                    "長さを double の変数に入れます。0 ならすぐに v を返し、\n"
                    "そうでなければ x と y の両方をその長さで割ります。"},
    .function = "normalize",
    .inputs = {{"v", KADO_IS_VECTOR}},
    .output = KADO_IS_VECTOR, .solve = solve, .barred = "kado_normalize kado_direction",
    .mistakes = {
        [NO_ROOT] = {"You divided by the square of the length. Take its root first.",
                     "長さの 2 乗で割っています。先に平方根をとりましょう。"},
        [DIVIDED_BY_ZERO] = {"You divided by a length of zero. Test for (0, 0) before you divide.",
                             "長さ 0 で割っています。割る前に、(0, 0) かどうかを調べます。"},
        [ALONG_THE_AXES] = {"The length is not |x| + |y|. Use Pythagoras.",
                            "長さは |x| + |y| ではありません。三平方の定理を使います。"},
        [NEW_X] = {"You measured the length again after changing x. Measure it once, and keep it.",
                   "x を変えた後で、長さを求め直しています。長さは最初に 1 回だけ求めます。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
