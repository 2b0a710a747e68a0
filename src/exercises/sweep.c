#include "exercise.h"

#include <math.h>

#define MISS (-1.0)
#define HAIR 1e-3

enum { END_ONLY = 1, LATER_ROOT, BEHIND, BEYOND, DIVIDED_BY_ZERO };

/* The move is aimed roughly at b, and is of any length, or few cases would hit. */
static Question pose(Dice *dice)
{
    kado_circle a = roll_circle(dice), b = roll_circle(dice);
    b.center.x += 2;
    int times = kado_random_below(&dice->random, 4) - 1;
    kado_vec2 move = kado_add_scaled(roll_vector(dice), kado_sub(b.center, a.center), times);
    return (Question){{{.circle = a}, {.vector = move}, {.circle = b}}};
}

/* They start apart, and rounding cannot decide between a hit and a miss. */
static bool is_clear_cut(Question q)
{
    kado_circle a = q.in[0].circle, b = q.in[2].circle;
    kado_circle larger = {b.center, b.radius + HAIR}, smaller = {b.center, b.radius - HAIR};
    return !kado_collide_circles(a, larger).hit &&
           kado_sweep_circles(a, q.in[1].vector, larger).hit ==
               kado_sweep_circles(a, q.in[1].vector, smaller).hit;
}

static Value solve(Question q, int mistake)
{
    kado_circle a = q.in[0].circle, b = q.in[2].circle;
    kado_vec2 move = q.in[1].vector, apart = kado_sub(a.center, b.center);
    double squared = kado_length_squared(move), reach = a.radius + b.radius;
    if (squared == 0)
        return (Value){.number = mistake == DIVIDED_BY_ZERO ? NAN : MISS};

    double half = kado_dot(apart, move);
    double discriminant = half * half - squared * (kado_length_squared(apart) - reach * reach);
    if (discriminant < 0)
        return (Value){.number = MISS};
    double t = (-half + (mistake == LATER_ROOT ? 1 : -1) * sqrt(discriminant)) / squared;
    bool ends_clear = kado_length(kado_add(apart, move)) > reach;
    bool misses = (t < 0 && mistake != BEHIND) || (t > 1 && mistake != BEYOND) ||
                  (ends_clear && mistake == END_ONLY);
    return (Value){.number = misses ? MISS : t};
}

// clang-format off
const Exercise SWEEP = {
    .name = "sweep", .number = 10, .title = {"A sweep", "動く円の衝突時刻"},
    .hint = {"With d = a.center - b.center, they touch when |d + move·t|² = (a.radius + b.radius)².\n"
             "Multiplied out, that is a quadratic in t. Which root comes first? Is it in this step?",
             "d = a.center - b.center とすると、|d + move·t|² = (a.radius + b.radius)² で接します。\n"
             "展開すると t の 2 次方程式です。先に来る解はどちらで、それは 0 から 1 の間ですか?"},
    .function = "time_of_impact",
    .inputs = {{"a", AS_CIRCLE}, {"move", AS_VECTOR}, {"b", AS_CIRCLE}}, .output = AS_NUMBER,
    .pose = pose, .is_fair = is_clear_cut, .solve = solve,
    .mistakes = {
        [END_ONLY] = {"You looked only at where the move ends, so a fast ball passes through.",
                      "動いた後の位置だけを調べているので、速いボールがすり抜けます。"},
        [LATER_ROOT] = {"That root is when it comes out on the far side. Take the smaller one.",
                        "その解は、反対側へ抜け出る時刻です。小さいほうの解を使います。"},
        [BEHIND] = {"A negative t lies behind the ball: it is moving away, and misses.",
                    "t が負になるのは、相手が後ろにあるときです。遠ざかるので当たりません。"},
        [BEYOND] = {"A t above 1 is after this move has ended, so it is a miss for now.",
                    "t が 1 より大きいのは、この移動が終わった後です。今回は当たりません。"},
        [DIVIDED_BY_ZERO] = {"You divided by zero. A ball that does not move hits nothing.",
                             "0 で割っています。動かないボールは何にも当たりません。"}},
};
// clang-format on
