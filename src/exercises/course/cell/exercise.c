#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { SWAPPED = 1, ROUNDED, CUT_LATE, ADDED };

static kado_question pose(kado_dice *dice)
{
    double size = 2 * kado_roll_dt(dice);
    int columns = 2 + kado_random_below(&dice->random, 4);
    kado_vec2 point = kado_roll_vector(dice);
    return (kado_question){
        {{.vector = {fabs(point.x), fabs(point.y)}}, {.number = size}, {.number = columns}}};
}

static bool is_in_grid(kado_question q)
{
    kado_vec2 point = q.in[0].vector;
    return fmin(point.x, point.y) >= 0 && fmax(point.x, point.y) < q.in[1].number * q.in[2].number;
}

static kado_value solve(kado_question q, int mistake)
{
    double x = q.in[0].vector.x / q.in[1].number, y = q.in[0].vector.y / q.in[1].number;
    double columns = q.in[2].number;
    switch (mistake) {
    case SWAPPED:
        return (kado_value){.number = floor(x) * columns + floor(y)};
    case ROUNDED:
        return (kado_value){.number = round(y) * columns + round(x)};
    case CUT_LATE:
        return (kado_value){.number = floor(y * columns + x)};
    case ADDED:
        return (kado_value){.number = floor(y) + floor(x)};
    default:
        return (kado_value){.number = floor(y) * columns + floor(x)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "cell", .number = 33, .title = {"The cell of a grid", "格子のセル"}, .chapter = "gas",
    .hint = {"First find the column and the row: how many whole cells fit to the left of the\n"
             "point, and how many above it?",
             "まず、列と行を求めます。点の左にはセルがまるごといくつ入りますか?\n"
             "上にはいくつ入りますか?"},
    .second_hint = {"The column is x / size rounded down, and the row is y / size rounded down. Each row\n"
                    "above the point holds as many cells as there are columns.",
                    "列は x / size の、行は y / size の小数部分を切り捨てたものです。\n"
                    "上にある行の 1 つごとに、番号は columns ずつ増えます。"},
    .function = "cell_of",
    .inputs = {{"point", KADO_IS_VECTOR}, {"size", KADO_IS_NUMBER}, {"columns", KADO_IS_INT}},
    .output = KADO_IS_INT, .pose = pose, .solve = solve, .is_fair = is_in_grid,
    .mistakes = {
        [SWAPPED] = {"Row and column are swapped. The row comes from y, and it is what is multiplied.",
                     "行と列が逆です。行は y から求め、columns を掛けるのは行のほうです。"},
        [ROUNDED] = ROUNDED_TO_NEAREST,
        [CUT_LATE] = {"You rounded down only at the end. Make the row a whole number before you multiply it.",
                      "最後にだけ切り捨てています。行は、掛ける前に整数にします。"},
        [ADDED] = {"Row + column gives many cells one number. Multiply the row by the number of columns.",
                   "行 + 列 では、別のセルが同じ番号になります。行には列の数を掛けます。"}},
};
// clang-format on
