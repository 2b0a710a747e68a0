#include <kado/exercise.h>

enum { NOT_HALVED = 1, HALF_THE_WAY };

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 a = q.in[0].vector, b = q.in[1].vector;
    if (mistake == NOT_HALVED)
        return (kado_value){.vector = kado_add(a, b)};
    if (mistake == HALF_THE_WAY)
        return (kado_value){.vector = kado_scale(kado_sub(b, a), 0.5)};
    return (kado_value){.vector = kado_scale(kado_add(a, b), 0.5)};
}

const kado_exercise kado_this_exercise = {
    .name = "midpoint",
    .number = 21,
    .title = {"The midpoint", "中点"},
    .hint = {"It is the average of the two.", "2 点の平均です。"},
    .function = "midpoint",
    .inputs = {{"a", KADO_IS_VECTOR}, {"b", KADO_IS_VECTOR}},
    .output = KADO_IS_VECTOR,
    .solve = solve,
    .mistakes[NOT_HALVED] = {"That is the sum. Halve it.", "それは和です。2 で割ります。"},
    .mistakes[HALF_THE_WAY] = {"That is half the way. Add a to it.", "それに a を足します。"},
};
