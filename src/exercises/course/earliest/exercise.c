#include <kado/exercise.h>

enum { FIRST_LISTED = 1, MISS_COUNTS, LATEST, LATER_OF_EQUALS, NOT_AT_ZERO, NOT_AT_ONE };

static kado_question pose(kado_dice *dice)
{
    kado_number_list times = {.count = kado_random_below(&dice->random, KADO_MAX_ITEMS + 1)};
    for (int i = 0; i < times.count; i++) {
        int quarters = kado_random_below(&dice->random, 7) - 2;
        times.items[i] = quarters < 0 ? -1 : quarters / 4.0;
    }
    return (kado_question){{{.numbers = times}}};
}

static bool is_hit(double t, int mistake)
{
    if (mistake == MISS_COUNTS)
        return true;
    return (mistake == NOT_AT_ZERO ? t > 0 : t >= 0) && (mistake != NOT_AT_ONE || t < 1);
}

static bool beats(double t, double best, int mistake)
{
    if (mistake == FIRST_LISTED)
        return false;
    return mistake == LATEST ? t > best : mistake == LATER_OF_EQUALS ? t <= best : t < best;
}

static kado_value solve(kado_question q, int mistake)
{
    kado_number_list times = q.in[0].numbers;
    int best = -1;
    for (int i = 0; i < times.count; i++)
        if (is_hit(times.items[i], mistake) &&
            (best < 0 || beats(times.items[i], times.items[best], mistake)))
            best = i;
    return (kado_value){.number = best};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "earliest", .number = 31, .title = {"The earliest hit", "いちばん早い衝突"}, .chapter = "block-breaker",
    .hint = {"Go through the whole list, and remember the best hit so far. Take care: −1 is the\n"
             "smallest number there, but it is not a hit.",
             "配列を最後まで調べながら、「今までで最も早い衝突」を覚えておきます。\n"
             "−1 はいちばん小さい数ですが、衝突ではないことに注意しましょう。"},
    .second_hint = {"Start with best = −1. Item i becomes the best if its time is 0 or more, and either\n"
                    "there is no best yet or its time is less than items[best].",
                    "best = −1 から始めます。時刻が 0 以上で、しかも、\n"
                    "best がまだないか items[best] より早いときに、best を i にします。"},
    .function = "earliest",
    .inputs = {{"times", KADO_IS_NUMBER_LIST}},
    .output = KADO_IS_INT, .pose = pose, .solve = solve,
    .mistakes = {
        [FIRST_LISTED] = {"That is the first hit in the list, not the first in time. Look at all of them.",
                          "それは配列で最初の衝突で、時刻が最初とは限りません。最後まで調べましょう。"},
        [MISS_COUNTS] = {"You took −1 for the earliest time. It means a miss, so skip it.",
                         "−1 をいちばん早い時刻として選んでいます。−1 は「当たらない」なので飛ばします。"},
        [LATEST] = {"That is the latest hit. The comparison is the wrong way round.",
                    "それはいちばん遅い衝突です。不等号の向きが逆です。"},
        [LATER_OF_EQUALS] = {"Of two equal times you took the later index. Compare with <, not <=.",
                             "同時のときに、後ろの添字を選んでいます。<= ではなく < で比べます。"},
        [NOT_AT_ZERO] = {"A time of 0 is a hit too: the ball is touching as the step begins.",
                         "時刻 0 も衝突です。ステップの最初に、すでに接している場合です。"},
        [NOT_AT_ONE] = {"A time of 1 is a hit too. If your best time starts at 1, nothing at 1 can beat it.",
                        "時刻 1 も衝突です。最小値の初期値を 1 にすると、時刻 1 の衝突を見落とします。"}},
};
// clang-format on
