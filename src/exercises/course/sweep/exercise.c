#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

#define MISS (-1.0)
#define HAIR 1e-3

enum { END_ONLY = 1, LATER_ROOT, BEHIND, BEYOND, DIVIDED_BY_ZERO, TIMES_A };

/* The move is aimed roughly at b, and is of any length, or few cases would hit. */
static kado_question pose(kado_dice *dice)
{
    kado_circle a = kado_roll_circle(dice), b = kado_roll_circle(dice);
    b.center.x += 2;
    int times = kado_random_below(&dice->random, 4) - 1;
    kado_vec2 move = kado_add_scaled(kado_roll_vector(dice), kado_sub(b.center, a.center), times);
    return (kado_question){{{.circle = a}, {.vector = move}, {.circle = b}}};
}

/* They start apart, and rounding cannot decide between a hit and a miss. */
static bool is_clear_cut(kado_question q)
{
    kado_circle a = q.in[0].circle, b = q.in[2].circle;
    kado_circle larger = {b.center, b.radius + HAIR}, smaller = {b.center, b.radius - HAIR};
    return !kado_collide_circles(a, larger).hit &&
           kado_sweep_circles(a, q.in[1].vector, larger).hit ==
               kado_sweep_circles(a, q.in[1].vector, smaller).hit;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle a = q.in[0].circle, b = q.in[2].circle;
    kado_vec2 move = q.in[1].vector, apart = kado_sub(a.center, b.center);
    double squared = kado_length_squared(move), reach = a.radius + b.radius;
    if (squared == 0)
        return (kado_value){.number = mistake == DIVIDED_BY_ZERO ? NAN : MISS};

    double half = kado_dot(apart, move);
    double discriminant = half * half - squared * (kado_length_squared(apart) - reach * reach);
    if (discriminant < 0)
        return (kado_value){.number = MISS};
    double t = (-half + (mistake == LATER_ROOT ? 1 : -1) * sqrt(discriminant)) / squared;
    if (mistake == TIMES_A)
        t *= squared * squared;
    bool ends_clear = kado_length(kado_add(apart, move)) > reach;
    bool misses = (t < 0 && mistake != BEHIND) || (t > 1 && mistake != BEYOND) ||
                  (ends_clear && mistake == END_ONLY);
    return (kado_value){.number = misses ? MISS : t};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "sweep", .number = 10, .title = {"A sweep", "動く円の衝突時刻"},
    .hint = {"With d = a.center - b.center, they touch when |d + move·t|² = (a.radius + b.radius)².\n"
             "Multiplied out, that is a quadratic in t. Which root comes first? Is it in this step?",
             "d = a.center - b.center とすると、|d + move·t|² = (a.radius + b.radius)² で接します。\n"
             "展開すると t の 2 次方程式です。先に来る解はどちらで、それは 0 から 1 の間ですか?"},
    .second_hint = {"In A·t² + B·t + C = 0, A = move·move, B = 2(d·move), and C = d·d − (the sum of the\n"
                    "radii)². It is a miss if A is 0, if B² − 4AC is negative, or if the smaller root is\n"
                    "not from 0 to 1.",
                    "A·t² + B·t + C = 0 の係数は、A = move·move、B = 2(d·move)、\n"
                    "C = d·d − (半径の和)² です。A が 0 のとき、B² − 4AC が負のとき、\n"
                    "小さいほうの解が 0 から 1 の間にないときは、当たりません。"},
    .chapter = "tunneling",
    .function = "time_of_impact",
    .inputs = {{"a", KADO_IS_CIRCLE}, {"move", KADO_IS_VECTOR}, {"b", KADO_IS_CIRCLE}}, .output = KADO_IS_NUMBER,
    .pose = pose, .is_fair = is_clear_cut, .solve = solve, .scene = KADO_SCENE_SWEEP,
    .mistakes = {
        [END_ONLY] = PASSES_THROUGH,
        [LATER_ROOT] = {"That root is when it comes out on the far side. Take the smaller one.",
                        "その解は、反対側へ抜け出る時刻です。小さいほうの解を使います。"},
        [BEHIND] = {"A negative t lies behind the ball: it is moving away, and misses.",
                    "t が負になるのは、相手が後ろにあるときです。遠ざかるので当たりません。"},
        [BEYOND] = AFTER_THE_MOVE,
        [DIVIDED_BY_ZERO] = {"You divided by zero. A ball that does not move hits nothing.",
                             "0 で割っています。動かないボールは何にも当たりません。"},
        [TIMES_A] = {"In C, / 2 * a divides by 2 and then multiplies by a. Write / (2 * a).",
                     "C では / 2 * a は「2 で割ってから a を掛ける」という意味です。/ (2 * a) と書きます。"}},
};
// clang-format on
