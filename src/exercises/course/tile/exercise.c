#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { TOWARD_ZERO = 1, ROUNDED, IN_TILES, SIZE_AS_MAX };

static kado_question pose(kado_dice *dice)
{
    kado_vec2 point = kado_roll_vector(dice);
    return (kado_question){
        {{.vector = point}, {.number = 1 + kado_random_below(&dice->random, 4)}}};
}

static double side_before(double x, double size, int mistake)
{
    double tiles = mistake == TOWARD_ZERO ? trunc(x / size)
                   : mistake == ROUNDED   ? round(x / size)
                                          : floor(x / size);
    return mistake == IN_TILES ? tiles : tiles * size;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 point = q.in[0].vector, size = {q.in[1].number, q.in[1].number};
    kado_vec2 min = {side_before(point.x, size.x, mistake), side_before(point.y, size.y, mistake)};
    return (kado_value){.box = {min, mistake == SIZE_AS_MAX ? size : kado_add(min, size)}};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "tile", .number = 34, .title = {"The tile at a point", "点があるタイル"}, .chapter = "platformer",
    .hint = {"With a size of 2, x = 5 is in the tile from 4 to 6. Which tile is x = −1 in? Does\n"
             "your way of rounding give that?",
             "size が 2 なら、x = 5 は 4 から 6 までのタイルにあります。\n"
             "x = −1 はどのタイルでしょう。あなたの切り捨て方で、そうなりますか?"},
    .second_hint = {"The column is floor(x / size), and the left side is the column × size. Do the same\n"
                    "for y. max is one size further on each axis.",
                    "列は floor(x / size) で、左端は 列 × size です。y も同じようにします。max は、\n"
                    "x も y も min より size だけ大きい点です。"},
    .function = "tile_at",
    .inputs = {{"point", KADO_IS_VECTOR}, {"size", KADO_IS_NUMBER}},
    .output = KADO_IS_BOX, .pose = pose, .solve = solve,
    .mistakes = {
        [TOWARD_ZERO] = {"An int is cut toward zero, so −0.5 becomes 0 and not −1. Use floor().",
                         "int への変換は 0 に向かって切り捨てるので、−0.5 は −1 ではなく 0 になります。floor() を使います。"},
        [ROUNDED] = ROUNDED_TO_NEAREST,
        [IN_TILES] = {"Those are the column and the row. Multiply them by the size to get a position.",
                      "それは列と行の番号です。size を掛けて、座標に戻します。"},
        [SIZE_AS_MAX] = {"max is the bottom right corner, not the width and height.",
                         "max は右下の角の座標です。幅と高さではありません。"}},
};
// clang-format on
