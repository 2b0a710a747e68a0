#include "messages.h"

#include <kado/exercise.h>

enum { GIVES_UP = 1, KEEPS_LAST, SKIPS_FIRST, SKIPS_LAST, PAST_THE_END, STRICT };

static kado_question pose(kado_dice *dice)
{
    kado_circle player = kado_roll_circle(dice);
    kado_circle_list coins = kado_roll_circle_list(dice, KADO_MAX_ITEMS - 1);
    return (kado_question){{{.circle = player}, {.circles = coins}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle player = q.in[0].circle;
    kado_circle_list coins = q.in[1].circles;
    int end = coins.count + (mistake == PAST_THE_END) - (mistake == SKIPS_LAST), found = -1;
    for (int i = mistake == SKIPS_FIRST ? 1 : 0; i < end && i < KADO_MAX_ITEMS; i++) {
        kado_circle coin = coins.items[i];
        double gap = kado_distance(player.center, coin.center) - (player.radius + coin.radius);
        if ((mistake == STRICT ? gap < 0 : gap <= 0) && (found < 0 || mistake == KEEPS_LAST))
            found = i;
        if (mistake == GIVES_UP)
            break;
    }
    return (kado_value){.number = found};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "first-touch", .number = 22, .title = {"The first coin touched", "最初に触れているコイン"}, .chapter = "collector",
    .hint = {"Try the coins one by one, in a for loop. One hit is enough to know the answer. When\n"
             "do you know that there is no hit?",
             "for 文で、コインを 1 枚ずつ調べます。1 枚当たれば答えは決まります。では、\n"
             "「1 枚も当たらない」と分かるのはいつでしょう。"},
    .second_hint = {"Let i go from 0 while i < coins.count. Test coins.items[i] as in the exercise\n"
                    "circles, and return i on a hit. Put return -1 after the loop.",
                    "i を 0 から、i < coins.count の間くり返します。\n"
                    "coins.items[i] を演習 circles と同じ方法で調べ、当たれば i を返します。\n"
                    "return -1 はループの後に書きます。"},
    .function = "first_touch",
    .inputs = {{"player", KADO_IS_CIRCLE}, {"coins", KADO_IS_CIRCLE_LIST}},
    .output = KADO_IS_INT, .pose = pose, .solve = solve,
    .mistakes = {
        [GIVES_UP] = {"You gave up after the first coin. return -1 belongs after the loop, not in an else.",
                      "最初の 1 枚であきらめています。return -1 は else の中ではなく、ループの後に書きます。"},
        [KEEPS_LAST] = {"That is the last coin that is touched. Return as soon as you find one.",
                        "それは、触れている最後のコインです。見つけたら、すぐに return します。"},
        [SKIPS_FIRST] = {"You skipped the first coin. An array begins at index 0.",
                         "最初のコインを飛ばしています。配列の添字は 0 から始まります。"},
        [SKIPS_LAST] = {"You skipped the last coin. Go on for as long as i < count.",
                        "最後のコインを飛ばしています。i < count の間くり返します。"},
        [PAST_THE_END] = {"You looked at items[count], which is not a coin. Write i < count, not <=.",
                          "コインではない items[count] まで調べています。<= ではなく i < count と書きます。"},
        [STRICT] = TOUCHING_COUNTS},
};
// clang-format on
