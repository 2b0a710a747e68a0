#include <kado/exercise.h>
#include <math.h>

enum { NO_HALF = 1, HALF_IS_ZERO, ONLY_VY, Y_AS_HEIGHT, UPSIDE_DOWN, NO_RADIUS };

static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    double gravity = kado_roll_length(dice), height = fabs(kado_roll_number(dice));
    return (kado_question){
        {{.ball = ball}, {.number = gravity}, {.number = ball.position.y + ball.radius + height}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    double height = q.in[2].number - (mistake == NO_RADIUS ? 0 : ball.radius) - ball.position.y;
    double half = mistake == NO_HALF ? 1 : mistake == HALF_IS_ZERO ? 0 : 0.5;
    if (mistake == Y_AS_HEIGHT)
        height = ball.position.y;
    if (mistake == UPSIDE_DOWN)
        height = -height;
    if (mistake == ONLY_VY)
        ball.velocity.x = 0;
    return (kado_value){.number =
                            half * kado_length_squared(ball.velocity) + q.in[1].number * height};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "energy", .number = 18, .title = {"Energy", "力学的エネルギー"}, .chapter = "gravity",
    .hint = {"The energy is ½v² + g·h. Draw the ball resting on the floor: what is the y of its\n"
             "centre? The height h is measured up from there.",
             "エネルギーは ½v² + g·h です。床に置いたボールをかいてみましょう。\n"
             "中心の y はいくつですか?高さ h は、そこから上向きに測ります。"},
    .second_hint = {"v² is vx² + vy². At rest the centre is at floor_y − radius, so h is that less\n"
                    "position.y.",
                    "v² は vx² + vy² です。床の上では中心が floor_y − radius にあるので、\n"
                    "そこから position.y を引いたものが h です。"},
    .function = "energy",
    .inputs = {{"ball", KADO_IS_BALL}, {"gravity", KADO_IS_NUMBER}, {"floor_y", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .pose = pose, .solve = solve,
    .mistakes = {
        [NO_HALF] = {"The kinetic energy is ½v², and the ½ is missing.",
                     "運動エネルギーは ½v² です。½ が抜けています。"},
        [HALF_IS_ZERO] = {"The kinetic energy is missing, or is zero: in C, 1 / 2 is 0. Write 0.5.",
                          "運動エネルギーがないか、0 になっています。C では 1 / 2 は 0 なので 0.5 と書きます。"},
        [ONLY_VY] = {"Sideways motion has energy too: v² is vx² + vy².",
                     "横向きの運動にもエネルギーがあります。v² は vx² + vy² です。"},
        [Y_AS_HEIGHT] = {"You took y for the height. y grows downward, and the height is measured from the floor.",
                         "y をそのまま高さにしています。y は下向きに増え、高さは床から測ります。"},
        [UPSIDE_DOWN] = {"Your height is negative. A higher ball has a smaller y, so subtract the other way.",
                         "高さが負になっています。高いほど y は小さいので、引く順番を逆にします。"},
        [NO_RADIUS] = {"A ball that rests on the floor has its centre one radius above it.",
                       "床に置いたボールの中心は、床より半径の分だけ上にあります。"}},
};
// clang-format on
