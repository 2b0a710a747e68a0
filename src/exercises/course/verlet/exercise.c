#include <kado/exercise.h>

enum { OLD_PULL = 1, NEW_PULL, NOT_HALVED, NO_CURVE, PUSHES };

static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    double k = kado_roll_dt(dice);
    return (kado_question){{{.ball = ball}, {.number = k}, {.number = kado_roll_dt(dice)}}};
}

static bool is_stable(kado_question q)
{
    return q.in[1].number * q.in[2].number * q.in[2].number <= 1;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    double k = mistake == PUSHES ? -q.in[1].number : q.in[1].number, dt = q.in[2].number;
    kado_vec2 before = kado_scale(ball.position, -k);
    ball.position = kado_add_scaled(ball.position, ball.velocity, dt);
    if (mistake != NO_CURVE)
        ball.position = kado_add_scaled(ball.position, before, 0.5 * dt * dt);
    kado_vec2 after = kado_scale(ball.position, -k);
    kado_vec2 sum =
        kado_add(mistake == NEW_PULL ? after : before, mistake == OLD_PULL ? before : after);
    ball.velocity = kado_add_scaled(ball.velocity, sum, mistake == NOT_HALVED ? dt : 0.5 * dt);
    return (kado_value){.ball = ball};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "verlet", .number = 12, .title = {"A Verlet step", "速度ベルレ法"},
    .hint = {"Keep the old acceleration in a variable. The position gains v·dt + ½a·dt², as in the\n"
             "exercise on constant acceleration. Only then can you work out the new acceleration.",
             "更新前の加速度を変数に取っておきます。位置は、等加速度運動の演習と同じく\n"
             "v·dt + ½a·dt² だけ進みます。新しい加速度は、その後で初めて求められます。"},
    .second_hint = {"There are four steps: old = −k × position; move the position; new = −k × position;\n"
                    "and add (old + new) / 2 × dt to the velocity.",
                    "手順は 4 つです。old = −k × 位置 を求め、位置を進め、new = −k × 位置 を求め、\n"
                    "速度に (old + new) / 2 × dt を足します。"},
    .chapter = "spring",
    .function = "step_verlet",
    .inputs = {{"ball", KADO_IS_BALL}, {"k", KADO_IS_NUMBER}, {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose, .is_fair = is_stable, .solve = solve,
    .scene = KADO_SCENE_SPRING,
    .mistakes = {
        [OLD_PULL] = {"The velocity has only the old acceleration. Work it out again after the move.",
                      "速度に、更新前の加速度しか使っていません。位置を進めた後で、加速度を求め直します。"},
        [NEW_PULL] = {"The velocity has only the new acceleration. Keep the old one, and average them.",
                      "速度に、新しい加速度しか使っていません。更新前の加速度との平均をとります。"},
        [NOT_HALVED] = {"You added the two accelerations. Their average is half of that.",
                        "2 つの加速度を足しただけです。平均は、その半分です。"},
        [NO_CURVE] = {"The position lacks ½a·dt², or it is zero: in C, 1 / 2 is 0. Write 0.5.",
                      "位置に ½a·dt² の項がないか、0 になっています。C では 1 / 2 は 0 なので 0.5 と書きます。"},
        [PUSHES] = {"Your spring pushes the ball away. The acceleration is −k × position.",
                    "ばねがボールを押し出しています。加速度は −k × 位置 です。"}},
};
// clang-format on
