#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { AT_REST = 1, NOT_ADDED_BACK, ADDED, OWN_VELOCITY, LEAVING };

static kado_question pose(kado_dice *dice)
{
    kado_vec2 velocity = kado_roll_vector(dice), normal = kado_roll_normal(dice);
    return (kado_question){
        {{.vector = velocity}, {.vector = normal}, {.vector = kado_roll_vector(dice)}}};
}

/* Rounding does not decide whether the ball is heading in. */
static bool is_clear_cut(kado_question q)
{
    kado_vec2 v = q.in[0].vector, n = q.in[1].vector;
    return fabs(kado_dot(kado_sub(v, q.in[2].vector), n)) > 1e-9;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_vec2 v = q.in[0].vector, n = q.in[1].vector, u = q.in[2].vector;
    kado_vec2 relative = kado_add_scaled(v, u, mistake == AT_REST ? 0 : mistake == ADDED ? 1 : -1);
    if (kado_dot(mistake == OWN_VELOCITY ? v : relative, n) >= 0 && mistake != LEAVING)
        return (kado_value){.vector = v};
    return (kado_value){.vector = kado_add_scaled(mistake == NOT_ADDED_BACK ? relative : v, n,
                                                  -2 * kado_dot(relative, n))};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "moving-wall", .number = 29, .title = {"A moving wall", "動く壁ではね返る"}, .chapter = "mouse-bounce",
    .hint = {"Seen from the wall, the wall is at rest, and this is the exercise reflect. What\n"
             "velocity does the ball have, seen from there?",
             "壁から見れば壁は止まっているので、演習 reflect と同じです。\n"
             "壁から見たボールの速度 (相対速度) はいくつでしょう。"},
    .second_hint = {"Subtract wall_velocity from velocity. If the dot product of that with the normal is\n"
                    "negative, reflect it, and add wall_velocity back.",
                    "velocity から wall_velocity を引きます。それと法線の内積が負なら反射させ、\n"
                    "最後に wall_velocity を足して戻します。"},
    .function = "bounce_off_moving",
    .inputs = {{"velocity", KADO_IS_VECTOR}, {"normal", KADO_IS_VECTOR}, {"wall_velocity", KADO_IS_VECTOR}},
    .output = KADO_IS_VECTOR, .pose = pose, .solve = solve, .is_fair = is_clear_cut,
    .mistakes = {
        [AT_REST] = {"You left out the wall's velocity, so it can never hit the ball harder.",
                     "壁の速度を使っていないので、壁でボールを打つことができません。"},
        [NOT_ADDED_BACK] = {"That is the velocity as the wall sees it. Add the wall's velocity back.",
                            "それは壁から見た速度です。壁の速度を足して戻します。"},
        [ADDED] = {"The relative velocity is the ball's less the wall's, not their sum.",
                   "相対速度は、ボールの速度から壁の速度を引いたものです。和ではありません。"},
        [OWN_VELOCITY] = {"You tested the ball's own velocity. A wall can catch up with it, so test the relative one.",
                          "ボール自身の速度で判定しています。壁が追いつくこともあるので、相対速度で判定します。"},
        [LEAVING] = ALREADY_LEAVING},
};
// clang-format on
