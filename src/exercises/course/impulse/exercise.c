#include "messages.h"

#include <kado/exercise.h>

enum {
    LEAVING = 1,
    EQUAL_MASSES,
    MASSES_SWAPPED,
    B_STILL,
    ALWAYS_ELASTIC,
    LONG_NORMAL,
    WHOLE_SWAP
};

static kado_question pose(kado_dice *dice)
{
    kado_ball a = kado_roll_ball(dice), b = kado_roll_ball(dice);
    b.position = kado_add_scaled(a.position, kado_roll_normal(dice), a.radius + b.radius);
    double mass_a = kado_roll_length(dice), mass_b = kado_roll_length(dice);
    double restitution = kado_random_below(&dice->random, 3) / 2.0;
    return (kado_question){{{.ball = a},
                            {.number = mass_a},
                            {.ball = b},
                            {.number = mass_b},
                            {.number = restitution}}};
}

/* Rounding cannot decide whether they are approaching. */
static bool is_clear_cut(kado_question q)
{
    kado_ball a = q.in[0].ball, b = q.in[2].ball;
    double along = kado_dot(kado_sub(a.velocity, b.velocity), kado_sub(a.position, b.position));
    return along * along > 1e-6;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball a = q.in[0].ball, b = q.in[2].ball;
    double mass_a = q.in[1].number, mass_b = q.in[3].number;
    double e = mistake == ALWAYS_ELASTIC ? 1 : q.in[4].number;
    kado_vec2 apart = kado_sub(a.position, b.position);
    kado_vec2 n = mistake == LONG_NORMAL ? apart : kado_normalize(apart);
    double along = kado_dot(mistake == B_STILL ? a.velocity : kado_sub(a.velocity, b.velocity), n);
    if (along >= 0 && mistake != LEAVING)
        return (kado_value){.vector = a.velocity};
    if (mistake == WHOLE_SWAP)
        return (kado_value){.vector = b.velocity};
    double share = (mistake == MASSES_SWAPPED ? mass_a : mass_b) / (mass_a + mass_b);
    if (mistake == EQUAL_MASSES)
        share = 0.5;
    return (kado_value){.vector = kado_add_scaled(a.velocity, n, -(1 + e) * along * share)};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "impulse", .number = 16, .title = {"An impulse", "力積"},
    .hint = {"Let n be the unit vector from b to a, and u = (a.velocity − b.velocity)·n. An impulse j·n\n"
             "changes u by j/mass_a + j/mass_b. Which j turns u into −e·u? Then a gains j·n/mass_a.",
             "b から a への単位ベクトルを n、u = (a.velocity − b.velocity)·n とします。力積 j·n で u は\n"
             "j/mass_a + j/mass_b だけ変わります。u が −e·u になる j は? a の速度は j·n/mass_a だけ変わります。"},
    .second_hint = {"Let n be the unit vector from b to a, and u = (a's velocity − b's)·n. If u is\n"
                    "negative, j = −(1 + e)u / (1/mass_a + 1/mass_b), and a's velocity gains (j /\n"
                    "mass_a)n.",
                    "b から a へ向かう単位ベクトルを n、u = (a の速度 − b の速度)·n とします。\n"
                    "u が負なら j = −(1 + e)u / (1/mass_a + 1/mass_b) で、\n"
                    "a の速度に (j / mass_a)n を足します。"},
    .chapter = "billiards",
    .function = "velocity_after",
    .inputs = {{"a", KADO_IS_BALL}, {"mass_a", KADO_IS_NUMBER}, {"b", KADO_IS_BALL},
               {"mass_b", KADO_IS_NUMBER}, {"restitution", KADO_IS_NUMBER}},
    .output = KADO_IS_VECTOR, .pose = pose, .is_fair = is_clear_cut, .solve = solve,
    .scene = KADO_SCENE_COLLISION,
    .mistakes = {
        [LEAVING] = ALREADY_LEAVING,
        [EQUAL_MASSES] = {"You shared the change equally. The lighter ball takes more of it.",
                          "速度の変化を等分しています。軽いボールほど、速度は大きく変わります。"},
        [MASSES_SWAPPED] = {"The masses are the wrong way round: a's velocity changes by j/mass_a.",
                            "質量が逆です。a の速度の変化は j/mass_a です。"},
        [B_STILL] = {"You took b to be still. What counts is a's velocity relative to b's.",
                     "b を静止したものとしています。使うのは、b に対する a の相対速度です。"},
        [ALWAYS_ELASTIC] = {"You left out the restitution. The factor is 1 + e, which is 2 only for e = 1.",
                            "反発係数を使っていません。係数 1 + e が 2 になるのは、完全弾性衝突のときだけです。"},
        [LONG_NORMAL] = {"Your normal is not of length 1, so the impulse is too strong.",
                         "法線の長さが 1 になっていないので、力積の大きさが違っています。"},
        [WHOLE_SWAP] = {"You exchanged whole velocities, which is right only for equal masses, head-on.",
                        "速度をそのまま交換しています。それで正しいのは、等しい質量の正面からの完全弾性衝突だけです。"}},
};
// clang-format on
