#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum {
    LEAVING = 1,
    REVERSED,
    LONG_NORMAL,
    FROM_AFAR,
    STRICT,
    NEW_VX,
    NORMAL_IN_DEGREES,
    TURN_OF_180,
    ALL_IN_DEGREES,
    FLIPPED
};

#define DEGREE (KADO_PI / 180)

/* The corner is placed near the ball, or few cases would touch. */
static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    kado_vec2 corner = kado_add(ball.position, kado_roll_vector(dice));
    ball.radius += 1;
    return (kado_question){{{.ball = ball}, {.vector = corner}}};
}

static bool has_a_normal(kado_question q)
{
    return kado_distance(q.in[0].ball.position, q.in[1].vector) > 0;
}

static kado_vec2 at_angle(double radians, double length)
{
    return (kado_vec2){length * cos(radians), length * sin(radians)};
}

static kado_vec2 bounce(kado_vec2 v, kado_vec2 n, int mistake)
{
    /* By angles, the way out is 2φ − θ and half a turn, for a normal at φ and a way in at θ. */
    double normal_angle = atan2(n.y, n.x), mirrored = 2 * normal_angle - atan2(v.y, v.x);
    switch (mistake) {
    case REVERSED:
        return kado_scale(v, -1);
    case FLIPPED:
        return kado_add_scaled(v, n, 2 * kado_dot(v, n));
    case NEW_VX:
        v.x -= 2 * kado_dot(v, n) * n.x;
        v.y -= 2 * kado_dot(v, n) * n.y;
        return v;
    case NORMAL_IN_DEGREES:
        n = at_angle(normal_angle / DEGREE, 1);
        return kado_add_scaled(v, n, -2 * kado_dot(v, n));
    case TURN_OF_180:
        return at_angle(mirrored + 180, kado_length(v));
    case ALL_IN_DEGREES:
        return at_angle(mirrored / DEGREE + 180, kado_length(v));
    default:
        return kado_add_scaled(v, n, -2 * kado_dot(v, n));
    }
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    kado_vec2 v = ball.velocity, away = kado_sub(ball.position, q.in[1].vector);
    kado_vec2 n = mistake == LONG_NORMAL ? away : kado_normalize(away);
    double depth = ball.radius - kado_length(away);
    bool touches = mistake == FROM_AFAR || (mistake == STRICT ? depth > 0 : depth >= 0);
    if (!touches || (kado_dot(v, away) >= 0 && mistake != LEAVING))
        return (kado_value){.vector = v};
    return (kado_value){.vector = bounce(v, n, mistake)};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "corner", .number = 9, .title = {"A corner bounce", "角ではね返る"},
    .hint = {"A corner acts as a wall whose normal points from the corner to the ball's centre.\n"
             "Divide that vector by its length, and the rest is the reflection exercise with e = 1.",
             "角は、「角からボールの中心へ向かう向き」を法線とする壁と同じはたらきをします。\n"
             "そのベクトルを長さで割れば、あとは e = 1 (完全弾性衝突) の反射の演習と同じです。"},
    .second_hint = {"Let d = position − corner, and n = d / |d|. If |d| is above the radius, or v·n is\n"
                    "not negative, return v. Otherwise return v − 2(v·n)n.",
                    "d = position − corner、n = d / |d| とします。|d| が半径より大きいか、\n"
                    "v·n が負でなければ v を返します。それ以外は v − 2(v·n)n を返します。"},
    .chapter = "corner-bounce",
    .function = "bounce_off_corner", .inputs = {{"ball", KADO_IS_BALL}, {"corner", KADO_IS_VECTOR}},
    .output = KADO_IS_VECTOR, .pose = pose, .is_fair = has_a_normal, .solve = solve,
    .scene = KADO_SCENE_CORNER,
    .mistakes = {
        [LEAVING] = ALREADY_LEAVING,
        [REVERSED] = {"You reversed both components, which is right only for a head-on hit.",
                      "x も y も逆にしています。それで正しいのは、真正面から当たったときだけです。"},
        [LONG_NORMAL] = {"Your normal is not of length 1, so the ball's speed changes.",
                         "法線の長さが 1 になっていないので、ボールの速さが変わってしまいます。"},
        [FROM_AFAR] = {"The ball bounced off a corner that it was not touching.",
                       "角に触れていないボールまで、はね返しています。"},
        [STRICT] = TOUCHING_COUNTS,
        [NEW_VX] = NEW_VX_USED,
        [NORMAL_IN_DEGREES] = IN_DEGREES,
        [TURN_OF_180] = IN_DEGREES,
        [ALL_IN_DEGREES] = IN_DEGREES,
        [FLIPPED] = SIGN_FLIPPED},
};
// clang-format on
