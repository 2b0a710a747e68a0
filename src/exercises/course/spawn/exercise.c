#include <kado/exercise.h>

enum { COUNTED_FIRST = 1, AT_THE_FRONT, ONE_SHORT, REPLACES_LAST };

static kado_question pose(kado_dice *dice)
{
    kado_circle_list list = kado_roll_circle_list(dice, KADO_MAX_ITEMS);
    return (kado_question){{{.circles = list}, {.circle = kado_roll_circle(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle_list list = q.in[0].circles;
    if (mistake == REPLACES_LAST && list.count == KADO_MAX_ITEMS)
        list.count--;
    if (list.count < KADO_MAX_ITEMS - (mistake == ONE_SHORT)) {
        int place = mistake == AT_THE_FRONT ? 0 : list.count + (mistake == COUNTED_FIRST);
        if (place < KADO_MAX_ITEMS)
            list.items[place] = q.in[1].circle;
        list.count++;
    }
    return (kado_value){.circles = list};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "spawn", .number = 26, .title = {"Adding to an array", "配列に追加する"}, .chapter = "flappy",
    .hint = {"A list of 2 uses items[0] and items[1]. Which place is the first free one? What else\n"
             "must change, for the new item to be seen?",
             "2 個入っているとき、使われているのは items[0] と items[1] です。\n"
             "最初の空きはどこでしょう。追加したことが分かるように、ほかに何を変えますか?"},
    .second_hint = {"Only if list.count < KADO_MAX_ITEMS: store the item in list.items[list.count], and\n"
                    "after that add 1 to list.count.",
                    "list.count < KADO_MAX_ITEMS のときだけ、list.items[list.count] に item を代入し、\n"
                    "その後で list.count を 1 増やします。"},
    .function = "spawn",
    .inputs = {{"list", KADO_IS_CIRCLE_LIST}, {"item", KADO_IS_CIRCLE}},
    .output = KADO_IS_CIRCLE_LIST, .pose = pose, .solve = solve,
    .mistakes = {
        [COUNTED_FIRST] = {"The item went one place too far. The first free place is items[count], before count grows.",
                           "1 つ先の場所に入れています。最初の空きは、count を増やす前の items[count] です。"},
        [AT_THE_FRONT] = {"You wrote over items[0]. The new item goes after the others.",
                          "items[0] を上書きしています。新しいものは、今あるものの後ろに入れます。"},
        [ONE_SHORT] = {"The last place is never used. There is room for as long as count < KADO_MAX_ITEMS.",
                       "最後の場所が使われていません。count < KADO_MAX_ITEMS なら、まだ入ります。"},
        [REPLACES_LAST] = {"A full list has lost its last item. Leave a full list as it is.",
                           "満杯のときに、最後の 1 個を上書きしています。満杯なら何も変えません。"}},
};
// clang-format on
