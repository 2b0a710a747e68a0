#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { CROSSED = 1, EACH_WITH_ITSELF, LENGTHS_ONLY, SUBTRACTED, ONLY_X, CUT_TO_INT };

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 a = q.in[0].vector, b = q.in[1].vector;
    switch (mistake) {
    case CROSSED:
        return (kado_value){.number = kado_cross(a, b)};
    case EACH_WITH_ITSELF:
        return (kado_value){.number = a.x * a.y + b.x * b.y};
    case LENGTHS_ONLY:
        return (kado_value){.number = kado_length(a) * kado_length(b)};
    case SUBTRACTED:
        return (kado_value){.number = a.x * b.x - a.y * b.y};
    case ONLY_X:
        return (kado_value){.number = a.x * b.x};
    case CUT_TO_INT:
        return (kado_value){.number = trunc(kado_dot(a, b))};
    default:
        return (kado_value){.number = kado_dot(a, b)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "dot", .number = 11, .title = {"The dot product", "内積"},
    .hint = {"No angle is needed. If b is (1, 0), the shadow is a.x; if b is (0, 1), it is a.y.\n"
             "Any b is b.x of the first and b.y of the second, and the shadows add up.",
             "角度は要りません。b が (1, 0) なら内積は a.x、b が (0, 1) なら a.y です。\n"
             "b は (1, 0) の b.x 倍と (0, 1) の b.y 倍の和なので、内積も、それぞれの分の和になります。"},
    .second_hint = {"Multiply the two x parts, multiply the two y parts, and add the two products.",
                    "x 成分どうしの積と、y 成分どうしの積を足します。"},
    .chapter = "vectors",
    .function = "dot", .inputs = {{"a", KADO_IS_VECTOR}, {"b", KADO_IS_VECTOR}},
    .output = KADO_IS_NUMBER, .solve = solve, .barred = "kado_dot", .scene = KADO_SCENE_SHADOW,
    .mistakes = {
        [CROSSED] = {"That is the cross product. For the dot product, x goes with x, and y with y.",
                     "それは外積です。内積では、x 成分どうし、y 成分どうしを掛けます。"},
        [EACH_WITH_ITSELF] = {"You multiplied a vector's x by its own y. Multiply a.x by b.x.",
                              "同じベクトルの x と y を掛けています。掛けるのは a.x と b.x です。"},
        [LENGTHS_ONLY] = {"The product of the lengths is right only when both point the same way.",
                          "長さの積が内積になるのは、2 つが同じ向きのときだけです。"},
        [SUBTRACTED] = {"The two products are added, not subtracted.",
                        "2 つの積は、引くのではなく足します。"},
        [ONLY_X] = {"You left out the y parts.", "y 成分が抜けています。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
