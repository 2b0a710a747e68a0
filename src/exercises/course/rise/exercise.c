#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { NO_HALF = 1, TIMES_G, THE_TIME, NOT_SQUARED, CUT_TO_INT };

static kado_question pose(kado_dice *dice)
{
    double speed = 2 * kado_roll_length(dice) - 1.0 / dice->parts;
    return (kado_question){{{.number = speed}, {.number = kado_roll_length(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    double v = q.in[0].number, g = q.in[1].number, height = v * v / (2 * g);
    switch (mistake) {
    case NO_HALF:
        return (kado_value){.number = 2 * height};
    case TIMES_G:
        return (kado_value){.number = v * v / 2 * g};
    case THE_TIME:
        return (kado_value){.number = v / g};
    case NOT_SQUARED:
        return (kado_value){.number = height / v};
    case CUT_TO_INT:
        return (kado_value){.number = floor(height)};
    default:
        return (kado_value){.number = height};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "rise", .number = 25, .title = {"The height of a flap", "はばたきで上がる高さ"}, .chapter = "flappy",
    .hint = {"How long does gravity take to use up the speed? And what is the average speed during\n"
             "that time?",
             "重力で速さが 0 になるまでに、何秒かかりますか?その間の平均の速さはいくつでしょう。"},
    .second_hint = {"It rises for v / g seconds, at an average speed of v / 2. Multiply the two, and mind\n"
                    "the brackets in C.",
                    "上昇する時間は v / g、その間の平均の速さは v / 2 です。この 2 つを掛けます。\n"
                    "C で書くときは、かっこに気をつけましょう。"},
    .function = "rise",
    .inputs = {{"speed", KADO_IS_NUMBER}, {"gravity", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .pose = pose, .solve = solve,
    .mistakes = {
        [NO_HALF] = {"That is twice too high. The bird slows down, so its average speed is v / 2.",
                     "高さが 2 倍になっています。鳥は減速するので、平均の速さは v / 2 です。"},
        [TIMES_G] = {"In C, / 2 * g divides by 2 and then multiplies by g. Write / (2 * g).",
                     "C では / 2 * g は「2 で割ってから g を掛ける」という意味です。/ (2 * g) と書きます。"},
        [THE_TIME] = {"That is the time that the rise takes. Multiply it by the average speed.",
                      "それは上昇にかかる時間です。平均の速さを掛けましょう。"},
        [NOT_SQUARED] = {"The speed comes in twice: a faster bird also rises for longer.",
                         "速さは 2 乗で効きます。速いほど、上昇する時間も長くなるからです。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
