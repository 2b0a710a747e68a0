#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { NO_ROOT = 1, NO_TWO, THE_TIME, NEGATIVE, CUT_TO_INT };

static kado_question pose(kado_dice *dice)
{
    double height = 2 * kado_roll_length(dice) - 1.0 / dice->parts;
    return (kado_question){{{.number = height}, {.number = kado_roll_length(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    double h = q.in[0].number, g = q.in[1].number, speed = sqrt(2 * g * h);
    switch (mistake) {
    case NO_ROOT:
        return (kado_value){.number = 2 * g * h};
    case NO_TWO:
        return (kado_value){.number = sqrt(g * h)};
    case THE_TIME:
        return (kado_value){.number = sqrt(2 * h / g)};
    case NEGATIVE:
        return (kado_value){.number = -speed};
    case CUT_TO_INT:
        return (kado_value){.number = floor(speed)};
    default:
        return (kado_value){.number = speed};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "jump-speed", .number = 21, .title = {"The speed of a jump", "ジャンプの初速"}, .chapter = "collector",
    .hint = {"At the top of the jump, all of the kinetic energy ½v² has become potential energy\n"
             "g·h.",
             "ジャンプの頂点では、運動エネルギー ½v² がすべて位置エネルギー g·h に変わっています。"},
    .second_hint = {"Solve ½v² = g·h for v: multiply both sides by 2, and take the root with sqrt().",
                    "½v² = g·h を v について解きます。両辺を 2 倍してから、sqrt() で平方根をとります。"},
    .function = "jump_speed",
    .inputs = {{"height", KADO_IS_NUMBER}, {"gravity", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .pose = pose, .solve = solve,
    .mistakes = {
        [NO_ROOT] = {"That is v². Take its root.",
                     "それは v² です。平方根をとりましょう。"},
        [NO_TWO] = {"The 2 is missing, so the jump reaches only half of the height.",
                    "2 が抜けているので、半分の高さまでしか届きません。"},
        [THE_TIME] = {"That is the time that the rise takes. Stronger gravity needs more speed, not less.",
                      "それは上昇にかかる時間です。重力が強いほど、必要な速さは大きくなります。"},
        [NEGATIVE] = {"A speed is never negative. The game adds the sign when it sets vy.",
                      "速さは負になりません。符号は、ゲームが vy に代入するときに付けます。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
