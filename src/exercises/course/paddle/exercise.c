#include "messages.h"

#include <kado/exercise.h>

enum { AT_REST = 1, NOT_ADDED_BACK, LEAVING, OWN_SIGN };

static kado_value solve(kado_question q, int mistake)
{
    double v = q.in[0].number, u = q.in[1].number;
    if (mistake != LEAVING && v >= (mistake == OWN_SIGN ? 0 : u))
        return (kado_value){.number = v};
    double times = mistake == AT_REST ? 0 : mistake == NOT_ADDED_BACK ? 1 : 2;
    return (kado_value){.number = times * u - v};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "paddle", .number = 24, .title = {"A moving paddle", "動くパドル"}, .chapter = "paddle",
    .hint = {"Ride on the paddle. From there it is a wall at rest, and the ball comes at v − u.\n"
             "What does a wall do to that?",
             "パドルに乗って見てみましょう。パドルは止まった壁になり、\n"
             "ボールの速度は v − u に見えます。壁に当たると、この速度はどうなりますか?"},
    .second_hint = {"They are closing if v − u is negative. Then reverse v − u, and add u again to get\n"
                    "back to the room.",
                    "v − u が負なら近づいています。そのときは v − u の符号を変え、u を足して、\n"
                    "部屋から見た速度に戻します。"},
    .function = "bounce_off_paddle",
    .inputs = {{"v", KADO_IS_NUMBER}, {"u", KADO_IS_NUMBER}},
    .output = KADO_IS_NUMBER, .solve = solve,
    .mistakes = {
        [AT_REST] = {"You bounced it off a paddle at rest. A moving paddle changes its speed.",
                     "止まったパドルとして計算しています。パドルが動いていれば、ボールの速さも変わります。"},
        [NOT_ADDED_BACK] = {"u − v is the velocity as the paddle sees it. Add u to get back to the room.",
                            "u − v は、パドルから見た速度です。u を足して、部屋から見た速度に戻します。"},
        [LEAVING] = ALREADY_LEAVING,
        [OWN_SIGN] = {"You tested the sign of v. A paddle can catch up with a ball, so compare v with u.",
                      "v の符号で判定しています。パドルがボールに追いつくこともあるので、v と u を比べます。"}},
};
// clang-format on
