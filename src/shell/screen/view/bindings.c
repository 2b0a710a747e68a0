#include "bindings.h"

#include "view.h"

// clang-format off
const Binding BINDINGS[] = {
    {"P", {'p', KEY_SPACE}, {DO_PAUSE}, {"pause or play", "一時停止・再生"}},
    {". PgDn", {'.', KEY_PAGE_DOWN}, {DO_STEP, 1}, {"a step forward", "1 ステップ進む"}},
    {", PgUp", {',', KEY_PAGE_UP}, {DO_STEP, -1}, {"a step back", "1 ステップ戻る"}},
    {"N", {'n'}, {DO_COLLISION, 1}, {"to the next collision", "次の衝突へ"}},
    {"B", {'b'}, {DO_COLLISION, -1}, {"to the last collision", "前の衝突へ"}},
    {"Home", {KEY_HOME}, {DO_END, -1}, {"to the timeline's start", "タイムラインの先頭へ"}},
    {"End", {KEY_END}, {DO_END, 1}, {"to the timeline's end", "タイムラインの末尾へ"}},
    {"-", {'-'}, {DO_SPEED, -1}, {"slower", "遅くする"}},
    {"+", {'+', '='}, {DO_SPEED, 1}, {"faster", "速くする"}},
    {"R", {'r'}, {DO_RESTART}, {"restart", "最初から"}},
    {"M", {'m'}, {DO_METHOD}, {"next method", "次の方法"}},
    {"C", {'c'}, {DO_COMPARE}, {"compare side by side", "並べて比べる"}},
    {"J", {'j'}, {DO_TOGGLE, SHOW_OVERLAY}, {"compare in one field", "重ねて比べる"}},
    {"I", {'i'}, {DO_ZOOM}, {"zoom in (or the wheel)", "拡大 (ホイールも可)"}},
    {"E", {'e'}, {DO_TOGGLE, SHOW_EXPLAIN}, {"explain this step", "このステップの計算"}},
    {"K", {'k'}, {DO_TOGGLE, SHOW_CODE}, {"show the C code", "計算の C コード"}},
    {"Q", {'q'}, {DO_TOGGLE, SHOW_PREDICT}, {"pause before collisions", "衝突の直前で止める"}},
    {"A", {'a'}, {DO_AUTOPLAY}, {"autoplay", "自動プレイ"}},
    {"Tab", {KEY_TAB}, {DO_FOCUS, 1}, {"pick a control for ← →", "項目を選び矢印で変更"}},
    {"V", {'v'}, {DO_TOGGLE, SHOW_VECTORS}, {"vectors", "速度ベクトル"}},
    {"T", {'t'}, {DO_TOGGLE, SHOW_TRAILS}, {"trails", "軌跡"}},
    {"X", {'x'}, {DO_TOGGLE, SHOW_SHAPES}, {"hit shapes", "当たり判定の形"}},
    {"G", {'g'}, {DO_PLOT, NOT_FOUND}, {"plot the next read-out", "次の値をグラフに"}},
    {"L", {'l'}, {DO_LANGUAGE}, {"Japanese or English", "日本語・英語"}},
    {"D", {'d'}, {DO_TOGGLE, SHOW_DARK}, {"dark theme", "暗いテーマ"}},
    {"Z", {'z'}, {DO_TOGGLE, SHOW_LARGE}, {"larger text", "大きな文字"}},
    {"O", {'o'}, {DO_TOGGLE, SHOW_PANEL}, {"all controls and values", "すべての設定と値"}},
    {"F F11", {'f', KEY_F11}, {DO_TOGGLE, SHOW_FULLSCREEN}, {"full screen", "全画面"}},
    {"U", {'u'}, {DO_TOGGLE, SHOW_SOUND}, {"sound", "音"}},
    {"S", {'s'}, {DO_SCREENSHOT}, {"save a screenshot", "画面を保存"}},
    {"W", {'w'}, {DO_SAVE_REPLAY}, {"save a replay", "リプレイを保存"}},
    {"Y", {'y'}, {DO_SAVE_CSV}, {"save the run as CSV", "CSV で保存"}},
    {"F2", {KEY_F2}, {DO_ADD_SLIDE}, {"save as a slide", "スライドとして保存"}},
    {"F3", {KEY_F3}, {DO_TOGGLE, SHOW_PLAY}, {"hide or show the tools", "ツールを隠す・出す"}},
    {"H F1", {'h', KEY_F1}, {DO_TOGGLE, SHOW_HELP}, {"help", "ヘルプ"}},
    {"Esc", {KEY_ESCAPE}, {DO_BACK}, {"go back, or quit", "戻る・終了"}},
};

/* A clicker sends the keys of a slide show, so in a lecture these come first. Each takes the place
 * of any line above that has one of its keys. */
static const Binding OF_A_LECTURE[] = {
    {"PgDn →", {KEY_PAGE_DOWN}, {DO_TURN, 1}, {"to the next stop", "次の停止点へ"}},
    {"PgUp ←", {KEY_PAGE_UP}, {DO_TURN, -1}, {"to the previous stop", "前の停止点へ"}},
    {"Enter", {KEY_ENTER}, {DO_TYPE_STOP, NOT_FOUND}, {"list the slides", "スライドの一覧"}},
    {"B .", {'b', '.'}, {DO_BLANK}, {"blank the screen", "画面を黒くする"}},
    {"Shift →", {KEY_NONE}, {DO_STEP, 1}, {"a step forward", "1 ステップ進む"}},
    {"Shift ←", {','}, {DO_STEP, -1}, {"a step back", "1 ステップ戻る"}},
    {"Esc", {KEY_ESCAPE}, {DO_BACK}, {"twice: end the lecture", "2 回で講義を終了"}},
};
// clang-format on
const int BINDING_COUNT = COUNT_OF(BINDINGS);

const kado_text SHORTCUTS_TAKE_CTRL = {
    "While the game runs, letters and digits are its own: hold Ctrl for those below, as in Ctrl+P.",
    "ゲーム中、英字と数字のキーはゲームが使います。下の操作は Ctrl+P のように Ctrl と一緒に押します。"};

const kado_text SHORTCUTS_TAKE_A_PAUSE = {
    "While the game runs, letters and digits are its own: pause it with Esc to use those below.",
    "ゲーム中、英字と数字のキーはゲームが使います。下の操作は、Esc で一時停止してから押します。"};

static const Binding *find(const Binding table[], int count, Key key)
{
    for (int i = 0; i < count && key != KEY_NONE; i++)
        if (table[i].keys[0] == key || table[i].keys[1] == key)
            return &table[i];
    return NULL;
}

Bindings bindings_for(bool is_lecture)
{
    _Static_assert(COUNT_OF(BINDINGS) + COUNT_OF(OF_A_LECTURE) <= MOST_BINDINGS, "too many");
    Bindings bindings = {.count = 0};
    int own = is_lecture ? COUNT_OF(OF_A_LECTURE) : 0;
    for (int i = 0; i < own; i++)
        bindings.lines[bindings.count++] = OF_A_LECTURE[i];
    for (int i = 0; i < BINDING_COUNT; i++)
        if (!find(OF_A_LECTURE, own, BINDINGS[i].keys[0]))
            bindings.lines[bindings.count++] = BINDINGS[i];
    return bindings;
}

Command command_for_key(Key key)
{
    if (key >= '1' && key < '1' + KADO_MAX_PRESETS)
        return (Command){.action = DO_PRESET, .index = (int)key - '1'};
    const Binding *binding = find(BINDINGS, BINDING_COUNT, key);
    return binding ? binding->command : (Command){.action = DO_NOTHING};
}

Command command_for_lecture_key(Key key)
{
    if (key >= '0' && key <= '9')
        return (Command){.action = DO_TYPE_STOP, .index = (int)key - '0'};
    if (key == KEY_F5)
        return (Command){.action = DO_PRESENT};
    const Binding *binding = find(OF_A_LECTURE, COUNT_OF(OF_A_LECTURE), key);
    return binding ? binding->command : command_for_key(key);
}
