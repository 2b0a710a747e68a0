/* The two exercises on moving a ball through one step. They share their cases. */
#include "exercise.h"

static Question pose(Dice *dice)
{
    static const double steps[] = {1, 2, 0.5, 0.25};
    kado_ball ball = roll_ball(dice);
    kado_vec2 acceleration = roll_vector(dice);
    double dt = steps[kado_random_below(&dice->random, COUNT_OF(steps))];
    return (Question){{{.ball = ball}, {.vector = acceleration}, {.number = dt}}};
}

/* Every method here, right or wrong, is x + v·p + a·q and v + a·r, for some p, q and r. */
static Value step_with(Question question, double p, double q, double r)
{
    kado_ball ball = question.in[0].ball;
    kado_vec2 a = question.in[1].vector;
    ball.position = kado_add_scaled(kado_add_scaled(ball.position, ball.velocity, p), a, q);
    ball.velocity = kado_add_scaled(ball.velocity, a, r);
    return (Value){.ball = ball};
}

enum { VELOCITY_FIRST = 1, SAME_VELOCITY, SHARED_MISTAKES };
enum { PER_FRAME = SHARED_MISTAKES, WHOLE_ACCELERATION };
enum { NO_CURVE = SHARED_MISTAKES, NO_HALF, DT_ONCE };

static Value solve_euler(Question q, int mistake)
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
        return (Value){.ball = kado_step_euler(q.in[0].ball, q.in[1].vector, dt)};
    }
}

static Value solve_parabola(Question q, int mistake)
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
        return (Value){.ball = kado_step_constant_acceleration(q.in[0].ball, q.in[1].vector, dt)};
    }
}

// clang-format off
#define STEP_INPUTS {{"ball", AS_BALL}, {"acceleration", AS_VECTOR}, {"dt", AS_NUMBER}}
#define STEP_MISTAKES \
    [VELOCITY_FIRST] = {"You changed the velocity first. The position needs the old one.", \
                        "速度を先に更新しています。位置の計算には、更新前の速度を使います。"}, \
    [SAME_VELOCITY] = {"The velocity has not changed. It gains acceleration × dt.", \
                       "速度が変わっていません。速度は 加速度 × dt だけ増えます。"}

const Exercise EULER = {
    .name = "euler", .number = 5, .title = {"The Euler step", "オイラー法"},
    .hint = {"Distance is velocity × time, and a change of velocity is acceleration × time.\n"
             "That makes four lines, for x and y of each. Their order matters.",
             "移動距離は 速度 × 時間、速度の変化は 加速度 × 時間 です。\n"
             "それぞれ x と y があるので 4 行になります。書く順番に気をつけましょう。"},
    .function = "step_euler", .inputs = STEP_INPUTS, .output = AS_BALL,
    .pose = pose, .solve = solve_euler,
    .mistakes = {
        STEP_MISTAKES,
        [PER_FRAME] = {"You left out dt, so the ball would go faster on a faster computer.",
                       "dt を掛けていないので、速いコンピューターほどボールが速く動きます。"},
        [WHOLE_ACCELERATION] = {"You added a whole second's acceleration. Multiply it by dt too.",
                                "1 秒分の加速度を足しています。加速度にも dt を掛けます。"}},
};

const Exercise PARABOLA = {
    .name = "parabola", .number = 6, .title = {"Constant acceleration", "等加速度運動"},
    .hint = {"During the step the velocity goes evenly from v to v + a·dt. Move with the average\n"
             "of the two, and multiply out: that is the formula from your physics book.",
             "ステップの間に、速度は v から v + a·dt まで一定の割合で変わります。その平均で動かし、\n"
             "式を展開してみましょう。物理の教科書にある公式になります。"},
    .function = "step_parabola", .inputs = STEP_INPUTS, .output = AS_BALL,
    .pose = pose, .solve = solve_parabola,
    .mistakes = {
        STEP_MISTAKES,
        [NO_CURVE] = {"The term ½a·dt² is missing, or is zero: in C, 1 / 2 is 0. Write 0.5.",
                      "½a·dt² の項がないか、0 になっています。C では 1 / 2 は 0 なので 0.5 と書きます。"},
        [NO_HALF] = {"The ½ is missing. On average the ball has only half of the speed it gains.",
                     "½ が抜けています。増える速さのうち、平均すると半分しか効きません。"},
        [DT_ONCE] = {"In ½a·dt², dt comes twice: dt * dt.",
                     "½a·dt² の dt は 2 乗です。dt * dt と書きます。"}},
};
// clang-format on
