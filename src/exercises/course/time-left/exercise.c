#include <kado/exercise.h>

enum { STOPS = 1, WHOLE_STEP, SAME_AGAIN, OLD_VELOCITY, TURNS_EARLY, IN_SECONDS };

static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    kado_vec2 normal = kado_roll_normal(dice);
    double t = kado_random_below(&dice->random, 5) / 4.0;
    return (kado_question){
        {{.ball = ball}, {.vector = normal}, {.number = t}, {.number = kado_roll_dt(dice)}}};
}

static bool is_heading_in(kado_question q)
{
    return kado_dot(q.in[0].ball.velocity, q.in[1].vector) < -1e-9;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    double dt = q.in[3].number, used = q.in[2].number * (mistake == IN_SECONDS ? 1 : dt);
    double left = mistake == STOPS        ? 0
                  : mistake == WHOLE_STEP ? dt
                  : mistake == SAME_AGAIN ? used
                                          : dt - used;
    kado_vec2 before = ball.velocity;
    ball.position = kado_add_scaled(ball.position, before, mistake == TURNS_EARLY ? 0 : used);
    ball.velocity = kado_reflect(before, q.in[1].vector, 1);
    ball.position =
        kado_add_scaled(ball.position, mistake == OLD_VELOCITY ? before : ball.velocity, left);
    return (kado_value){.ball = ball};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "time-left", .number = 32, .title = {"The time that is left", "残りの時間"}, .chapter = "block-breaker",
    .hint = {"The path is two straight pieces, one before the bounce and one after. How many\n"
             "seconds does each take? Together they take dt.",
             "ボールの道すじは、衝突の前と後の 2 本の線分です。それぞれ何秒かかりますか?\n"
             "合わせると dt 秒です。"},
    .second_hint = {"Move for t·dt seconds. Reflect the velocity. Then move with the new velocity for (1\n"
                    "− t)·dt seconds.",
                    "まず t·dt 秒だけ進めます。速度を反射させてから、\n"
                    "新しい速度で (1 − t)·dt 秒だけ進めます。"},
    .function = "bounce_and_go_on",
    .inputs = {{"ball", KADO_IS_BALL}, {"normal", KADO_IS_VECTOR},
               {"t", KADO_IS_NUMBER}, {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose, .solve = solve,
    .is_fair = is_heading_in, .allowed = "kado_reflect",
    .mistakes = {
        [STOPS] = {"The ball stops at the surface, and loses the rest of the step.",
                   "ボールが面の所で止まり、ステップの残りの時間が失われています。"},
        [WHOLE_STEP] = {"After the bounce it moves for a whole step. Only the share 1 − t is left.",
                        "衝突の後、1 ステップ分まるごと進めています。残っている割合は 1 − t です。"},
        [SAME_AGAIN] = {"t is the share that has been used. The share that is left is 1 − t.",
                        "t は、すでに使った割合です。残りの割合は 1 − t です。"},
        [OLD_VELOCITY] = {"It goes on with the old velocity, into the surface. Reflect first.",
                          "衝突の後も元の速度で進むので、面にめり込みます。先に反射させます。"},
        [TURNS_EARLY] = {"It turns before it has reached the surface. Move it there first.",
                         "面に届く前に向きを変えています。まず、衝突する所まで進めます。"},
        [IN_SECONDS] = {"You took t for seconds. It is a share of the step, so the time is t × dt.",
                        "t を秒として使っています。t はステップに対する割合なので、時間は t × dt です。"}},
};
// clang-format on
