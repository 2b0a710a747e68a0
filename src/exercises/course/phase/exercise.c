#include <kado/exercise.h>

enum { RUNS_ON = 1, CRASH_ANY_TIME, NO_WAY_BACK, STRAIGHT_TO_PLAY };
enum { READY, PLAYING, GAME_OVER, PHASE_COUNT };

static kado_question pose(kado_dice *dice)
{
    int phase = kado_random_below(&dice->random, PHASE_COUNT);
    int pressed = kado_random_below(&dice->random, 2);
    return (kado_question){
        {{.number = phase}, {.number = pressed}, {.number = kado_random_below(&dice->random, 2)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    int phase = (int)q.in[0].number, next = phase;
    bool pressed = q.in[1].number != 0, crashed = q.in[2].number != 0;
    if (pressed && phase == READY)
        next = PLAYING;
    phase = mistake == RUNS_ON ? next : phase;
    if (crashed && (phase == PLAYING || (mistake == CRASH_ANY_TIME && phase == READY)))
        next = GAME_OVER;
    phase = mistake == RUNS_ON ? next : phase;
    if (pressed && phase == GAME_OVER && mistake != NO_WAY_BACK)
        next = mistake == STRAIGHT_TO_PLAY ? PLAYING : READY;
    return (kado_value){.number = next};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "phase", .number = 28, .title = {"A game's phases", "ゲームの状態"}, .chapter = "flappy",
    .hint = {"Draw three circles, one for each phase, and an arrow for each change. Each arrow has\n"
             "two conditions: where it starts, and what happens.",
             "3 つの状態を丸で、変化を矢印でかいてみましょう。どの矢印にも、\n"
             "「今の状態」と「起きたこと」の 2 つの条件があります。"},
    .second_hint = {"Write one if for each arrow, such as phase == READY && pressed, and return the new\n"
                    "phase at once. At the end, return phase.",
                    "矢印ごとに phase == READY && pressed のような if を書き、\n"
                    "すぐに新しい状態を return します。最後に phase を返します。"},
    .function = "next_phase",
    .inputs = {{"phase", KADO_IS_INT}, {"pressed", KADO_IS_BOOL}, {"crashed", KADO_IS_BOOL}},
    .output = KADO_IS_INT, .pose = pose, .solve = solve,
    .mistakes = {
        [RUNS_ON] = {"The phase changed, and then the next if changed it again. Use else if, or return at once.",
                     "状態を変えた後、次の if でまた変えています。else if にするか、すぐに return します。"},
        [CRASH_ANY_TIME] = {"A crash ended a game that had not begun. It counts only while PLAYING.",
                            "始まる前のゲームが終わってしまいます。crashed を調べるのは PLAYING のときだけです。"},
        [NO_WAY_BACK] = {"There is no way out of GAME_OVER, so the game can be played only once.",
                         "GAME_OVER から抜けられないので、1 回しか遊べません。"},
        [STRAIGHT_TO_PLAY] = {"After GAME_OVER comes READY, which gives the player time to get set.",
                              "GAME_OVER の次は READY です。プレイヤーが構える時間をとります。"}},
};
// clang-format on
