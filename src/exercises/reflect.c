#include "exercise.h"

enum { LEAVING = 1, ALWAYS_ELASTIC, ALL_SLOWED, ONLY_STOPPED, REVERSED };

static Question pose(Dice *dice)
{
    static const kado_vec2 normals[] = {{0, -1},     {0, 1},      {1, 0},       {-1, 0},
                                        {0.6, -0.8}, {-0.8, 0.6}, {-0.6, -0.8}, {0.28, 0.96}};
    static const double restitutions[] = {1, 1, 0.5, 0.75, 0};
    kado_vec2 velocity = roll_vector(dice);
    kado_vec2 normal = normals[kado_random_below(&dice->random, COUNT_OF(normals))];
    double restitution = restitutions[kado_random_below(&dice->random, COUNT_OF(restitutions))];
    return (Question){{{.vector = velocity}, {.vector = normal}, {.number = restitution}}};
}

static Value solve(Question q, int mistake)
{
    kado_vec2 v = q.in[0].vector, n = q.in[1].vector;
    double e = q.in[2].number, along = kado_dot(v, n);
    if (along >= 0 && mistake != LEAVING)
        return (Value){.vector = v};
    switch (mistake) {
    case LEAVING:
        return (Value){.vector = kado_add_scaled(v, n, -(1 + e) * along)};
    case ALWAYS_ELASTIC:
        return (Value){.vector = kado_reflect(v, n, 1)};
    case ALL_SLOWED:
        return (Value){.vector = kado_scale(kado_reflect(v, n, 1), e)};
    case ONLY_STOPPED:
        return (Value){.vector = kado_add_scaled(v, n, -e * along)};
    case REVERSED:
        return (Value){.vector = kado_scale(v, -e)};
    default:
        return (Value){.vector = kado_reflect(v, n, e)};
    }
}

// clang-format off
const Exercise REFLECT = {
    .name = "reflect", .number = 7, .title = {"Reflection", "反射"},
    .hint = {"The dot product v·n is the speed along the normal: negative when heading in.\n"
             "Taking (v·n)n away once stops that motion. How much more sends it back out?",
             "内積 v·n は法線方向の速度で、面に向かっているときは負になります。\n"
             "(v·n)n を 1 回引くと、その動きが止まります。はね返すには、あとどれだけ引きますか?"},
    .function = "reflect",
    .inputs = {{"velocity", AS_VECTOR}, {"normal", AS_VECTOR}, {"restitution", AS_NUMBER}},
    .output = AS_VECTOR, .pose = pose, .solve = solve,
    .mistakes = {
        [LEAVING] = ALREADY_LEAVING,
        [ALWAYS_ELASTIC] = {"You left out the restitution. The 2 in v − 2(v·n)n is 1 + e, for e = 1.",
                            "反発係数を使っていません。v − 2(v·n)n の 2 は、e = 1 のときの 1 + e です。"},
        [ALL_SLOWED] = {"You slowed the whole velocity. The part along the surface does not change.",
                        "速度全体に反発係数を掛けています。面に平行な成分は変わりません。"},
        [ONLY_STOPPED] = {"The factor is 1 + e: 1 stops the ball, and e sends it back.",
                          "係数は 1 + e です。1 の分でボールが止まり、e の分ではね返ります。"},
        [REVERSED] = {"You sent the ball back the way it came. Only the normal part turns round.",
                      "来た道をそのまま戻しています。向きが変わるのは法線方向の成分だけです。"}},
};
// clang-format on
