#include "messages.h"

#include <kado/exercise.h>

enum { NO_RADIUS = 1, BEHIND, BEYOND, WHOLE_LENGTH, STRICT };

static kado_question pose(kado_dice *dice)
{
    kado_circle ball = kado_roll_circle(dice);
    kado_vec2 move = kado_add(kado_roll_vector(dice), (kado_vec2){1, 0});
    double wall_x = ball.center.x + ball.radius + kado_roll_length(dice);
    return (kado_question){{{.circle = ball}, {.vector = move}, {.number = wall_x}}};
}

static bool starts_clear(kado_question q)
{
    return q.in[0].circle.center.x + q.in[0].circle.radius < q.in[2].number;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle ball = q.in[0].circle;
    kado_vec2 move = q.in[1].vector;
    if (move.x == 0 || (move.x < 0 && mistake != BEHIND))
        return (kado_value){.number = -1};
    double gap = q.in[2].number - (mistake == NO_RADIUS ? 0 : ball.radius) - ball.center.x;
    double t = gap / (mistake == WHOLE_LENGTH ? kado_length(move) : move.x);
    bool is_late = mistake == STRICT ? t >= 1 : t > 1 && mistake != BEYOND;
    return (kado_value){.number = is_late ? -1 : t};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "wall-time", .number = 30, .title = {"When a wall is hit", "壁との衝突時刻"}, .chapter = "tunneling",
    .hint = {"How wide is the gap between the ball's edge and the wall? What share of the move\n"
             "does it take to close that gap?",
             "ボールのふちと壁のすき間は、どれだけありますか?そのすき間は、\n"
             "移動全体の何割で埋まるでしょう。"},
    .second_hint = {"Solve center.x + radius + move.x·t = wall_x for t. It is a miss if move.x is not\n"
                    "above 0, or if t is above 1.",
                    "center.x + radius + move.x·t = wall_x を t について解きます。\n"
                    "move.x が 0 以下のときと、t が 1 より大きいときは当たりません。"},
    .function = "wall_time",
    .inputs = {{"ball", KADO_IS_CIRCLE}, {"move", KADO_IS_VECTOR}, {"wall_x", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .pose = pose, .solve = solve, .is_fair = starts_clear,
    .mistakes = {
        [NO_RADIUS] = {"You used the ball's centre. Its edge gets there one radius sooner.",
                       "ボールの中心で判定しています。ふちは半径の分だけ早く壁に届きます。"},
        [BEHIND] = {"A negative t lies in the past: the ball is moving away, and misses.",
                    "負の t は過去の時刻です。ボールは遠ざかっているので、当たりません。"},
        [BEYOND] = AFTER_THE_MOVE,
        [WHOLE_LENGTH] = {"You divided by the length of the move. Only its x part closes the gap.",
                          "移動の長さで割っています。すき間を埋めるのは、移動の x 成分だけです。"},
        [STRICT] = TOUCHING_COUNTS},
};
// clang-format on
