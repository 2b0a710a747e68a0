#include "messages.h"

#include <kado/exercise.h>

enum { NO_RADIUS = 1, LEAVING, LEFT_INSIDE, STRICT, BOTH_PARTS };

static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    return (kado_question){{{.ball = ball}, {.number = kado_roll_number(dice) + 1}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    double limit = q.in[1].number - (mistake == NO_RADIUS ? 0 : ball.radius);
    if (ball.position.x < limit || (mistake == STRICT && ball.position.x == limit))
        return (kado_value){.ball = ball};
    if (mistake != LEFT_INSIDE)
        ball.position.x = limit;
    if (ball.velocity.x > 0 || mistake == LEAVING) {
        ball.velocity.x *= -1;
        ball.velocity.y *= mistake == BOTH_PARTS ? -1 : 1;
    }
    return (kado_value){.ball = ball};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "wall", .number = 4, .title = {"A wall bounce", "壁ではね返る"},
    .hint = {"The ball's right edge is at position.x + radius. If it has reached the wall, do two\n"
             "separate things: set position.x, and, only if velocity.x > 0, change its sign.",
             "ボールの右端は position.x + radius です。そこが壁に届いていたら、2 つのことをします。\n"
             "position.x を直すことと、velocity.x > 0 のときだけ、その符号を変えることです。"},
    .second_hint = {"The centre can go no further than wall_x − radius. If position.x is there or beyond,\n"
                    "set it to that. Inside that if, put a second one for velocity.x.",
                    "中心が行けるのは wall_x − radius までです。position.x がそれ以上なら、\n"
                    "その値に直します。その if の中に、velocity.x を調べる if をもう 1 つ書きます。"},
    .chapter = "bouncing-ball",
    .function = "bounce_off_wall", .inputs = {{"ball", KADO_IS_BALL}, {"wall_x", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose, .solve = solve, .scene = KADO_SCENE_WALL,
    .mistakes = {
        [NO_RADIUS] = {"You used the ball's centre. Its edge gets there one radius sooner.",
                       "ボールの中心で判定しています。ふちは半径の分だけ早く壁に届きます。"},
        [LEAVING] = ALREADY_LEAVING,
        [LEFT_INSIDE] = {"The ball is still inside the wall. Move it back until it just touches.",
                         "ボールが壁にめり込んだままです。ちょうど接する位置まで戻しましょう。"},
        [STRICT] = TOUCHING_COUNTS,
        [BOTH_PARTS] = {"You reversed y as well. A wall pushes only at right angles to itself.",
                        "y 成分まで逆にしています。壁が押すのは、壁に垂直な向きだけです。"}},
};
// clang-format on
