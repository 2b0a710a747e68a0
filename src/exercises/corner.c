#include "exercise.h"

enum { LEAVING = 1, REVERSED, LONG_NORMAL, FROM_AFAR, STRICT };

/* The corner is placed near the ball, or few cases would touch. */
static Question pose(Dice *dice)
{
    kado_ball ball = roll_ball(dice);
    kado_vec2 corner = kado_add(ball.position, roll_vector(dice));
    ball.radius += 1;
    return (Question){{{.ball = ball}, {.vector = corner}}};
}

static bool has_a_normal(Question q)
{
    return kado_distance(q.in[0].ball.position, q.in[1].vector) > 0;
}

static Value solve(Question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    kado_vec2 v = ball.velocity, away = kado_sub(ball.position, q.in[1].vector);
    kado_vec2 n = mistake == LONG_NORMAL ? away : kado_normalize(away);
    double depth = ball.radius - kado_length(away);
    bool touches = mistake == FROM_AFAR || (mistake == STRICT ? depth > 0 : depth >= 0);
    if (!touches || (kado_dot(v, away) >= 0 && mistake != LEAVING))
        return (Value){.vector = v};
    if (mistake == REVERSED)
        return (Value){.vector = kado_scale(v, -1)};
    return (Value){.vector = kado_add_scaled(v, n, -2 * kado_dot(v, n))};
}

// clang-format off
const Exercise CORNER = {
    .name = "corner", .number = 9, .title = {"A corner bounce", "角ではね返る"},
    .hint = {"A corner acts as a wall whose normal points from the corner to the ball's centre.\n"
             "Divide that vector by its length, and the rest is the reflection exercise with e = 1.",
             "角は、「角からボールの中心へ向かう向き」を法線とする壁と同じはたらきをします。\n"
             "そのベクトルを長さで割れば、あとは e = 1 の反射の演習と同じです。"},
    .function = "bounce_off_corner", .inputs = {{"ball", AS_BALL}, {"corner", AS_VECTOR}},
    .output = AS_VECTOR, .pose = pose, .is_fair = has_a_normal, .solve = solve,
    .mistakes = {
        [LEAVING] = ALREADY_LEAVING,
        [REVERSED] = {"You reversed both components, which is right only for a head-on hit.",
                      "x も y も逆にしています。それで正しいのは、真正面から当たったときだけです。"},
        [LONG_NORMAL] = {"Your normal is not of length 1, so the ball's speed changes.",
                         "法線の長さが 1 になっていないので、ボールの速さが変わってしまいます。"},
        [FROM_AFAR] = {"The ball bounced off a corner that it was not touching.",
                       "角に触れていないボールまで、はね返しています。"},
        [STRICT] = TOUCHING_COUNTS},
};
// clang-format on
