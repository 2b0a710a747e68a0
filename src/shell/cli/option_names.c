#include "option_names.h"

#include "option_word.h"
#include "platform.h"

#include <string.h>

const OptionName OPTIONS[OPT_COUNT] = {
    [OPT_SET] = {"--set",
                 "KEY=VALUE",
                 {"set a parameter; may be repeated", "パラメーターを設定する (何度でも)"}},
    [OPT_DT] = {"--dt", "SECONDS", {"the time step: 0.02 or 1/60", "時間刻み。0.02 や 1/60"}},
    [OPT_SEED] = {"--seed", "N", {"the random seed (headless: 1)", "乱数の種 (画面なしでは 1)"}},
    [OPT_COMPARE] = {"--compare",
                     "KEY=A,B[,C]",
                     {"run these values side by side", "値を変えて並べて比べる"}},
    [OPT_AUTOPLAY] = {"--autoplay", NULL, {"let the built-in player play", "自動でプレイする"}},
    [OPT_HEADLESS] = {"--headless",
                      NULL,
                      {"no window; prints the final probes",
                       "画面なしで計算し、最後の値を表示する"}},
    [OPT_STEPS] = {"--steps", "N", {"stop after N steps", "N ステップで終わる"}},
    [OPT_CSV] = {"--csv",
                 "FILE",
                 {"save every step; - is standard output",
                  "全ステップの値を保存する。- は標準出力"}},
    [OPT_GIF] = {"--gif", "FILE.gif", {"save the run as an animation", "アニメーションを保存する"}},
    [OPT_SCREENSHOT] = {"--screenshot",
                        "FILE",
                        {"save the last frame, as .png or .svg",
                         "最後の画面を .png か .svg で保存する"}},
    [OPT_RECORD] = {"--record", "FILE", {"save a replay", "リプレイを保存する"}},
    [OPT_REPLAY] = {"--replay", "FILE", {"play a replay", "リプレイを再生する"}},
    [OPT_LANG] = {"--lang", "en|ja", {"the language", "言語"}},
    [OPT_THEME] = {"--theme", "light|dark", {"the colours", "配色"}},
    [OPT_SIZE] = {"--size",
                  "WxH",
                  {"the window's or picture's size (1280x720)",
                   "ウィンドウや画像の大きさ (1280x720)"}},
    [OPT_FULLSCREEN] = {"--fullscreen", NULL, {"fill the screen", "全画面で開く"}},
    [OPT_PAUSED] = {"--paused", NULL, {"start paused", "一時停止した状態で開く"}},
    [OPT_MUTE] = {"--mute", NULL, {"no sound", "音を出さない"}},
    [OPT_SHOW] =
        {"--show",
         "A,B...",
         {"turn on: panel explain code vectors trails shapes large predict sound help overlay play",
          "オンにする: panel explain code vectors trails shapes large predict sound help overlay play"}},
    [OPT_HIDE] = {"--hide", "A,B...", {"turn off any of the same", "同じ項目をオフにする"}},
    [OPT_PLOT] = {"--plot",
                  "PROBE[,PROBE]",
                  {"what to plot, or none", "グラフにする値。none でグラフなし"}},
    [OPT_ZOOM] = {"--zoom",
                  "N",
                  {"magnify N times about the ball", "ボールのまわりを N 倍に拡大する"}},
    [OPT_BARE] = {"--bare",
                  NULL,
                  {"the fields alone, for a slide or a worksheet",
                   "フィールドだけを表示する (スライドやプリント用)"}},
    [OPT_FONT] = {"--font", "FILE", {"use another font", "別のフォントを使う"}},
    [OPT_HELP] = {"--help", NULL, {"show this", "この説明を表示する"}},
    [OPT_VERSION] = {"--version", NULL, {"show the version", "バージョンを表示する"}},
};

bool option_find(const char *word, Option *option, Problem *problem)
{
    const char *names[OPT_COUNT];
    Phrase name = option_name(word);
    for (*option = OPT_SET; *option < OPT_COUNT; (*option)++) {
        names[*option] = OPTIONS[*option].name;
        if (strcmp(name.text, names[*option]) == 0)
            return true;
    }
    text_split(text_folded(name.text).text, ' ', &name); /* a full-width space joins two words */
    const char *near = text_nearest(name.text, names, OPT_COUNT);
    problem_refuse(problem, "unknown option '%s'", "オプション '%s' はありません", word);
    if (word[0] == '=')
        return problem_add(problem, "; write KEY=VALUE with no spaces",
                           "。「キー=値」は空白を入れずに書いてください");
    if (platform_path_kind(word) == PATH_FILE)
        return problem_add(problem, "; give a file as --replay FILE or --set KEY=FILE",
                           "。ファイルは --replay か --set キー=ファイル で指定します");
    if (!near && word[0] != '-' && strchr(word, '='))
        return problem_add(problem, "; did you mean '--set %s'?", "。'--set %s' のことですか?",
                           word);
    return near ? problem_suggest(problem, name.text, &near, 1)
                : problem_add(problem, "; see --help", "。--help を見てください");
}
