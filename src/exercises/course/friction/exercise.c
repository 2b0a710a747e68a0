#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { TURNS_BACK = 1, A_SHARE, EACH_AXIS, PER_FRAME, NO_WEIGHT, DIVIDED_BY_ZERO, CUT_TO_INT };

static kado_question pose(kado_dice *dice)
{
    kado_vec2 velocity = kado_roll_vector(dice);
    double mu = kado_roll_dt(dice) / 2, gravity = kado_roll_length(dice);
    return (kado_question){{{.vector = velocity},
                            {.number = mu},
                            {.number = gravity},
                            {.number = kado_roll_dt(dice)}}};
}

static double toward_zero(double value, double loss)
{
    return value - kado_clamp(value, -loss, loss);
}

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 v = q.in[0].vector;
    double gravity = mistake == NO_WEIGHT ? 1 : q.in[2].number;
    double loss = q.in[1].number * gravity * (mistake == PER_FRAME ? 1 : q.in[3].number);
    double speed = kado_length(v);
    if (mistake == CUT_TO_INT)
        loss = floor(loss);
    if (mistake == A_SHARE)
        return (kado_value){.vector = kado_scale(v, 1 - loss)};
    if (mistake == EACH_AXIS)
        return (kado_value){.vector = {toward_zero(v.x, loss), toward_zero(v.y, loss)}};
    if (mistake == DIVIDED_BY_ZERO && speed == 0)
        return (kado_value){.vector = {NAN, NAN}};
    speed = mistake == TURNS_BACK ? speed - loss : toward_zero(speed, loss);
    return (kado_value){.vector = kado_scale(kado_normalize(v), speed)};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "friction", .number = 13, .title = {"Friction", "動摩擦"},
    .hint = {"Work with the speed, which is the velocity's length. It loses mu·gravity·dt. If that is\n"
             "all that it has, return (0, 0); if not, scale the velocity by new speed ÷ old speed.",
             "速さ (速度の大きさ) で考えます。速さは mu·gravity·dt だけ減ります。それで 0 以下に\n"
             "なるなら (0, 0) を返し、そうでなければ、速度を 新しい速さ ÷ 元の速さ 倍します。"},
    .second_hint = {"Let loss = mu × gravity × dt. If speed <= loss, return (0, 0), which also keeps you\n"
                    "from dividing by zero. Otherwise multiply x and y by (speed − loss) / speed.",
                    "loss = mu × gravity × dt とします。速さ <= loss なら (0, 0) を返します。\n"
                    "これで 0 で割ることも防げます。それ以外は、\n"
                    "x と y に (速さ − loss) / 速さ を掛けます。"},
    .chapter = "slope",
    .function = "slow_by_friction",
    .inputs = {{"velocity", KADO_IS_VECTOR}, {"mu", KADO_IS_NUMBER}, {"gravity", KADO_IS_NUMBER},
               {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_VECTOR, .pose = pose, .solve = solve, .scene = KADO_SCENE_SLIDE,
    .mistakes = {
        [TURNS_BACK] = {"A slow block sets off backwards. Friction can only stop it.",
                        "遅い物体が逆向きに動き出しています。摩擦にできるのは、止めることまでです。"},
        [A_SHARE] = {"You took off a share of the velocity. Friction takes the same amount at any speed.",
                     "速度を一定の割合で減らしています。動摩擦で減る量は、速さによらず一定です。"},
        [EACH_AXIS] = {"You slowed x and y apart, which bends the path. Slow the speed as a whole.",
                       "x と y を別々に減らしているので、向きが変わります。減らすのは速さです。"},
        [PER_FRAME] = {"You left out dt, so the block would stop sooner on a faster computer.",
                       "dt を掛けていないので、速いコンピューターほど早く止まります。"},
        [NO_WEIGHT] = {"You left out gravity, which is what presses the block on the floor.",
                       "重力加速度が抜けています。動摩擦力は、垂直抗力に比例します。"},
        [DIVIDED_BY_ZERO] = {"You divided by a speed of zero. A block at rest stays at rest.",
                             "速さ 0 で割っています。静止している物体は、静止したままです。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
