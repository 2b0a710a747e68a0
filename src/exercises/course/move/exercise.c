#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { PER_FRAME = 1, ONLY_X, REPLACED, CUT_TO_INT };

static kado_question pose(kado_dice *dice)
{
    kado_ball ball = kado_roll_ball(dice);
    return (kado_question){{{.ball = ball}, {.number = kado_roll_dt(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_ball ball = q.in[0].ball;
    kado_vec2 move = kado_scale(ball.velocity, mistake == PER_FRAME ? 1 : q.in[1].number);
    if (mistake == ONLY_X)
        move.y = 0;
    ball.position = mistake == REPLACED ? move : kado_add(ball.position, move);
    if (mistake == CUT_TO_INT)
        ball.position = (kado_vec2){trunc(ball.position.x), trunc(ball.position.y)};
    return (kado_value){.ball = ball};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "move", .number = 17, .title = {"Moving a ball", "ボールを動かす"}, .chapter = "bouncing-ball",
    .hint = {"A velocity says how far the ball goes in one second. How far does it go in half a\n"
             "second? In dt seconds?",
             "速度は、1 秒間に進む量です。0.5 秒ではどれだけ進みますか?dt 秒ではどうでしょう。"},
    .second_hint = {"Add velocity.x × dt to ball.position.x, and do the same for y. Then return the ball.",
                    "ball.position.x に velocity.x × dt を足し、y も同じようにします。\n"
                    "最後に ball を返します。"},
    .function = "move_ball",
    .inputs = {{"ball", KADO_IS_BALL}, {"dt", KADO_IS_NUMBER}},
    .output = KADO_IS_BALL, .pose = pose, .solve = solve, .scene = KADO_SCENE_STEP,
    .mistakes = {
        [PER_FRAME] = {"You left out dt, so the ball would go faster on a faster computer.",
                       "dt を掛けていないので、速いコンピューターほどボールが速く動きます。"},
        [ONLY_X] = {"The ball moves only sideways. y needs a line of its own.",
                    "ボールが横にしか動きません。y にも同じ計算が必要です。"},
        [REPLACED] = {"You replaced the position with the move. Add the move to it: +=, not =.",
                      "位置を変位で置き換えています。= ではなく += で、今の位置に足します。"},
        [CUT_TO_INT] = KEPT_IN_INT},
};
// clang-format on
