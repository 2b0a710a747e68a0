#include "messages.h"
#include "steps.h"

enum { VELOCITY_FIRST = 1, SAME_VELOCITY, PER_FRAME, WHOLE_ACCELERATION };

static kado_value solve(kado_question q, int mistake)
{
    double dt = q.in[2].number;
    switch (mistake) {
    case VELOCITY_FIRST:
        return step_with(q, dt, dt * dt, dt);
    case SAME_VELOCITY:
        return step_with(q, dt, 0, 0);
    case PER_FRAME:
        return step_with(q, 1, 0, 1);
    case WHOLE_ACCELERATION:
        return step_with(q, dt, 0, 1);
    default:
        return (kado_value){.ball = kado_step_euler(q.in[0].ball, q.in[1].vector, dt)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "euler", .number = 5, .title = {"The Euler step", "オイラー陽解法"},
    .hint = {"A displacement is velocity × time, and a change of velocity is acceleration × time.\n"
             "That makes four lines, for x and y of each. Their order matters.",
             "変位は 速度 × 時間、速度の変化は 加速度 × 時間 です。\n"
             "それぞれ x と y があるので 4 行になります。書く順番に気をつけましょう。"},
    .second_hint = {"First add velocity × dt to the position, in x and in y. Only after that add\n"
                    "acceleration × dt to the velocity.",
                    "先に、位置の x と y に 速度 × dt を足します。その後で、\n"
                    "速度に 加速度 × dt を足します。"},
    .chapter = "gravity",
    .function = "step_euler",
    .inputs = {{"ball", KADO_IS_BALL}, {"acceleration", KADO_IS_VECTOR}, {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose_step, .solve = solve, .scene = KADO_SCENE_STEP,
    .mistakes = {
        [VELOCITY_FIRST] = VELOCITY_CHANGED_FIRST,
        [SAME_VELOCITY] = VELOCITY_UNCHANGED,
        [PER_FRAME] = {"You left out dt, so the ball would go faster on a faster computer.",
                       "dt を掛けていないので、速いコンピューターほどボールが速く動きます。"},
        [WHOLE_ACCELERATION] = {"You added a whole second's acceleration. Multiply it by dt too.",
                                "1 秒分の加速度を足しています。加速度にも dt を掛けます。"}},
};
// clang-format on
