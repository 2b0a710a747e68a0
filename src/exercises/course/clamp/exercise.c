#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { ONLY_LOW = 1, ONLY_HIGH, ALWAYS_HIGH, ALWAYS_LOW, CUT_TO_INT };

static kado_question pose(kado_dice *dice)
{
    double value = kado_roll_number(dice), low = kado_roll_number(dice) - 1;
    return (kado_question){
        {{.number = value}, {.number = low}, {.number = low + kado_roll_length(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    double value = q.in[0].number, low = q.in[1].number, high = q.in[2].number;
    switch (mistake) {
    case ONLY_LOW:
        return (kado_value){.number = fmax(value, low)};
    case ONLY_HIGH:
        return (kado_value){.number = fmin(value, high)};
    case ALWAYS_HIGH:
        return (kado_value){.number = high};
    case ALWAYS_LOW:
        return (kado_value){.number = low};
    case CUT_TO_INT:
        return (kado_value){.number = trunc(kado_clamp(value, low, high))};
    default:
        return (kado_value){.number = kado_clamp(value, low, high)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "clamp", .number = 23, .title = {"Clamping", "値を範囲におさめる"}, .chapter = "paddle",
    .hint = {"Draw a number line, and mark low and high on it. There are three places where value\n"
             "can be.",
             "数直線に low と high をかいてみましょう。value のある場所は 3 通りです。"},
    .second_hint = {"If value is below low, the answer is low. If it is above high, the answer is high.\n"
                    "Otherwise it is value itself.",
                    "value が low より小さければ答えは low、high より大きければ high です。\n"
                    "どちらでもなければ、value のままです。"},
    .function = "clamp",
    .inputs = {{"value", KADO_IS_NUMBER}, {"low", KADO_IS_NUMBER}, {"high", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .pose = pose, .solve = solve, .barred = "kado_clamp kado_nearest_point",
    .mistakes = {
        [ONLY_LOW] = {"A value above high gets through. It should become high.",
                      "high より大きい値が、そのまま通っています。その場合の答えは high です。"},
        [ONLY_HIGH] = {"A value below low gets through. It should become low.",
                       "low より小さい値が、そのまま通っています。その場合の答えは low です。"},
        [ALWAYS_HIGH] = LIMITS_SWAPPED,
        [ALWAYS_LOW] = LIMITS_SWAPPED,
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
