#include <kado/exercise.h>

enum { NOT_COUNTED = 1, ONLY_COUNTED, ONE_MOVED, SWAPPED, BACKWARDS };

static kado_question pose(kado_dice *dice)
{
    kado_circle_list list = kado_roll_circle_list(dice, KADO_MAX_ITEMS - 1);
    list.items[list.count++] = kado_roll_circle(dice);
    return (kado_question){
        {{.circles = list}, {.number = kado_random_below(&dice->random, list.count)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    kado_circle_list list = q.in[0].circles;
    int index = (int)q.in[1].number, last = list.count - 1;
    bool takes_last = mistake == SWAPPED || mistake == BACKWARDS;
    for (int i = index; i < last && mistake != ONLY_COUNTED; i++) {
        list.items[i] = list.items[takes_last ? last : i + 1];
        if (mistake == ONE_MOVED || mistake == SWAPPED)
            break;
    }
    list.count = mistake == NOT_COUNTED ? list.count : last;
    return (kado_value){.circles = list};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "remove", .number = 27, .title = {"Taking from an array", "配列から取り除く"}, .chapter = "flappy",
    .hint = {"An array cannot have a hole. Think of a queue that someone leaves: who moves, and\n"
             "who moves first?",
             "配列に穴は空けられません。行列から 1 人抜けたときを考えましょう。動くのは誰で、\n"
             "最初に動くのは誰ですか?"},
    .second_hint = {"Let i go up from index while i < count − 1, and copy items[i + 1] into items[i].\n"
                    "Then take 1 from count.",
                    "i を index から、i < count − 1 の間増やしながら、\n"
                    "items[i + 1] を items[i] に代入します。最後に count を 1 減らします。"},
    .function = "remove_at",
    .inputs = {{"list", KADO_IS_CIRCLE_LIST}, {"index", KADO_IS_INT}},
    .output = KADO_IS_CIRCLE_LIST, .pose = pose, .solve = solve,
    .mistakes = {
        [NOT_COUNTED] = {"count has not changed, so the last item is still there, or is there twice.",
                         "count が減っていないので、最後の 1 個が残ったり、2 つになったりします。"},
        [ONLY_COUNTED] = {"You only lowered count, which always drops the last item.",
                          "count を減らしただけなので、いつも最後の 1 個が消えます。"},
        [ONE_MOVED] = {"Only the next item has moved up. All that are behind it must move too.",
                       "すぐ後ろの 1 個しか詰めていません。その後ろも、すべて詰めます。"},
        [SWAPPED] = {"You filled the gap with the last item. That is quick, but here the order must be kept.",
                     "最後の 1 個で穴を埋めています。速い方法ですが、ここでは順番を保ちます。"},
        [BACKWARDS] = {"You began at the far end, so the last item was copied over the rest. Begin at the gap.",
                       "後ろから詰めたので、最後の 1 個が次々に複製されています。穴の側から詰めます。"}},
};
// clang-format on
