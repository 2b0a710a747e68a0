#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum {
    LEAVING = 1,
    ALWAYS_ELASTIC,
    ALL_SLOWED,
    ONLY_STOPPED,
    REVERSED,
    NEW_VX,
    DEGREES,
    FLIPPED,
    TEST_FLIPPED,
    CUT_TO_INT
};

static kado_question pose(kado_dice *dice)
{
    enum { CHOICES = 5 };
    static const double restitutions[CHOICES] = {1, 1, 0.5, 0.75, 0};
    kado_vec2 velocity = kado_roll_vector(dice);
    kado_vec2 normal = kado_roll_normal(dice);
    double restitution = restitutions[kado_random_below(&dice->random, CHOICES)];
    return (kado_question){{{.vector = velocity}, {.vector = normal}, {.number = restitution}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 v = q.in[0].vector, n = q.in[1].vector;
    double e = q.in[2].number, along = kado_dot(v, n), degrees = atan2(n.y, n.x) * 180 / KADO_PI;
    if (mistake == CUT_TO_INT)
        along = trunc(along);
    if (mistake == TEST_FLIPPED ? along <= 0 : along >= 0 && mistake != LEAVING)
        return (kado_value){.vector = v};
    switch (mistake) {
    case FLIPPED:
        return (kado_value){.vector = kado_add_scaled(v, n, (1 + e) * along)};
    case LEAVING:
    case TEST_FLIPPED:
    case CUT_TO_INT:
        return (kado_value){.vector = kado_add_scaled(v, n, -(1 + e) * along)};
    case ALWAYS_ELASTIC:
        return (kado_value){.vector = kado_reflect(v, n, 1)};
    case ALL_SLOWED:
        return (kado_value){.vector = kado_scale(kado_reflect(v, n, 1), e)};
    case ONLY_STOPPED:
        return (kado_value){.vector = kado_add_scaled(v, n, -e * along)};
    case REVERSED:
        return (kado_value){.vector = kado_scale(v, -e)};
    case NEW_VX:
        v.x -= (1 + e) * along * n.x;
        v.y -= (1 + e) * kado_dot(v, n) * n.y;
        return (kado_value){.vector = v};
    case DEGREES:
        n = (kado_vec2){cos(degrees), sin(degrees)};
        return (kado_value){.vector = kado_add_scaled(v, n, -(1 + e) * kado_dot(v, n))};
    default:
        return (kado_value){.vector = kado_reflect(v, n, e)};
    }
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "reflect", .number = 7, .title = {"Reflection", "反射"},
    .hint = {"The dot product v·n is the speed along the normal: negative when heading in.\n"
             "Taking (v·n)n away once stops that motion. How much more sends it back out?",
             "内積 v·n は速度の法線成分で、面に向かっているときは負になります。\n"
             "(v·n)n を 1 回引くと、その動きが止まります。はね返すには、あとどれだけ引きますか?"},
    .second_hint = {"Keep v·n in a double. If it is not negative, return the velocity as it is. Otherwise\n"
                    "return v − (1 + e)(v·n)n.",
                    "v·n を double の変数に入れます。負でなければ速度をそのまま返し、\n"
                    "負なら v − (1 + e)(v·n)n を返します。"},
    .chapter = "corner-bounce",
    .function = "reflect",
    .inputs = {{"velocity", KADO_IS_VECTOR}, {"normal", KADO_IS_VECTOR}, {"restitution", KADO_IS_NUMBER}},
    .output = KADO_IS_VECTOR, .pose = pose, .solve = solve, .scene = KADO_SCENE_REFLECT,
    .mistakes = {
        [LEAVING] = ALREADY_LEAVING,
        [ALWAYS_ELASTIC] = {"You left out the restitution. The 2 in v − 2(v·n)n is 1 + e, for e = 1.",
                            "反発係数を使っていません。v − 2(v·n)n の 2 は、e = 1 のときの 1 + e です。"},
        [ALL_SLOWED] = {"You slowed the whole velocity. The part along the surface does not change.",
                        "速度全体に反発係数を掛けています。面に平行な成分は変わりません。"},
        [ONLY_STOPPED] = {"The factor is 1 + e: 1 stops the ball, and e sends it back.",
                          "係数は 1 + e です。1 の分でボールが止まり、e の分ではね返ります。"},
        [REVERSED] = {"You sent the ball back the way it came. Only the normal part turns round.",
                      "来た道をそのまま戻しています。向きが変わるのは法線方向の成分だけです。"},
        [NEW_VX] = NEW_VX_USED,
        [DEGREES] = IN_DEGREES,
        [FLIPPED] = SIGN_FLIPPED,
        [TEST_FLIPPED] = {"Only a ball that is leaving bounces. It is heading in when v·n is negative.",
                          "離れていくボールだけがはね返っています。面に向かうのは、v·n が負のときです。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
