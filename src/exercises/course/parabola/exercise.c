#include "messages.h"
#include "steps.h"

enum { VELOCITY_FIRST = 1, SAME_VELOCITY, NO_CURVE, NO_HALF, DT_ONCE };

static kado_value solve(kado_question q, int mistake)
{
    double dt = q.in[2].number;
    switch (mistake) {
    case VELOCITY_FIRST:
        return step_with(q, dt, 1.5 * dt * dt, dt);
    case SAME_VELOCITY:
        return step_with(q, dt, 0.5 * dt * dt, 0);
    case NO_CURVE:
        return step_with(q, dt, 0, dt);
    case NO_HALF:
        return step_with(q, dt, dt * dt, dt);
    case DT_ONCE:
        return step_with(q, dt, 0.5 * dt, dt);
    default:
        return (kado_value){.ball =
                                kado_step_constant_acceleration(q.in[0].ball, q.in[1].vector, dt)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "parabola", .number = 6, .title = {"Constant acceleration", "等加速度運動"},
    .hint = {"During the step the velocity goes evenly from v to v + a·dt. Move with the average\n"
             "of the two, and multiply out: that is the formula from your physics book.",
             "ステップの間に、速度は v から v + a·dt まで一定の割合で変わります。その平均で動かし、\n"
             "式を展開してみましょう。物理の教科書にある公式になります。"},
    .second_hint = {"The position gains v·dt + ½a·dt², with the old v. After that the velocity gains\n"
                    "a·dt. Write ½ as 0.5.",
                    "位置には、更新前の v を使って v·dt + ½a·dt² を足します。その後で、\n"
                    "速度に a·dt を足します。½ は 0.5 と書きます。"},
    .chapter = "gravity",
    .function = "step_parabola",
    .inputs = {{"ball", KADO_IS_BALL}, {"acceleration", KADO_IS_VECTOR}, {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose_step, .solve = solve, .scene = KADO_SCENE_STEP,
    .mistakes = {
        [VELOCITY_FIRST] = VELOCITY_CHANGED_FIRST,
        [SAME_VELOCITY] = VELOCITY_UNCHANGED,
        [NO_CURVE] = {"The term ½a·dt² is missing, or is zero: in C, 1 / 2 is 0. Write 0.5.",
                      "½a·dt² の項がないか、0 になっています。C では 1 / 2 は 0 なので 0.5 と書きます。"},
        [NO_HALF] = {"The ½ is missing. On average the ball has only half of the velocity it gains.",
                     "½ が抜けています。速度の変化は、平均すると半分しか変位に効きません。"},
        [DT_ONCE] = {"In ½a·dt², dt comes twice: dt * dt.",
                     "½a·dt² の dt は 2 乗です。dt * dt と書きます。"}},
};
// clang-format on
