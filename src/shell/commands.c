#include "commands.h"

// clang-format off
const Binding BINDINGS[] = {
    {"P", {SDLK_p, SDLK_SPACE}, {DO_PAUSE, 0, 0}, {"pause or play", "一時停止・再生"}},
    {". PgDn", {SDLK_PERIOD, SDLK_PAGEDOWN}, {DO_STEP, 1, 0}, {"a step forward", "1 ステップ進む"}},
    {", PgUp", {SDLK_COMMA, SDLK_PAGEUP}, {DO_STEP, -1, 0}, {"a step back", "1 ステップ戻る"}},
    {"N", {SDLK_n}, {DO_COLLISION, 1, 0}, {"to the next collision", "次の衝突へ"}},
    {"B", {SDLK_b}, {DO_COLLISION, -1, 0}, {"back to the last collision", "前の衝突へ"}},
    {"Home", {SDLK_HOME}, {DO_END, -1, 0}, {"to the timeline's start", "タイムラインの先頭へ"}},
    {"End", {SDLK_END}, {DO_END, 1, 0}, {"to the timeline's end", "タイムラインの末尾へ"}},
    {"-", {SDLK_MINUS, SDLK_KP_MINUS}, {DO_SPEED, -1, 0}, {"slower", "遅くする"}},
    /* The key with + on it gives = on an American keyboard, and ; on a Japanese one. */
    {"+", {SDLK_PLUS, SDLK_KP_PLUS, SDLK_EQUALS, SDLK_SEMICOLON}, {DO_SPEED, 1, 0},
     {"faster", "速くする"}},
    {"R", {SDLK_r}, {DO_RESTART, 0, 0}, {"restart", "最初から"}},
    {"M", {SDLK_m}, {DO_METHOD, 0, 0}, {"next method", "次の方法"}},
    {"C", {SDLK_c}, {DO_COMPARE, 0, 0}, {"compare side by side", "並べて比べる"}},
    {"E", {SDLK_e}, {DO_TOGGLE, SHOW_EXPLAIN, 0}, {"explain this step", "このステップの計算"}},
    {"K", {SDLK_k}, {DO_TOGGLE, SHOW_CODE, 0}, {"show its C code", "計算の C コード"}},
    {"Q", {SDLK_q}, {DO_TOGGLE, SHOW_PREDICT, 0}, {"pause before collisions", "衝突の直前で止める"}},
    {"A", {SDLK_a}, {DO_AUTOPLAY, 0, 0}, {"autoplay", "自動プレイ"}},
    {"Tab", {SDLK_TAB}, {DO_FOCUS, 1, 0}, {"a control, then arrows", "項目を選び矢印で変更"}},
    {"V", {SDLK_v}, {DO_TOGGLE, SHOW_VECTORS, 0}, {"vectors", "速度ベクトル"}},
    {"T", {SDLK_t}, {DO_TOGGLE, SHOW_TRAILS, 0}, {"trails", "軌跡"}},
    {"X", {SDLK_x}, {DO_TOGGLE, SHOW_SHAPES, 0}, {"hit shapes", "当たり判定の形"}},
    {"G", {SDLK_g}, {DO_PLOT, NOT_FOUND, 0}, {"plot the next read-out", "次の値をグラフに"}},
    {"L", {SDLK_l}, {DO_LANGUAGE, 0, 0}, {"Japanese or English", "日本語・英語"}},
    {"D", {SDLK_d}, {DO_TOGGLE, SHOW_DARK, 0}, {"dark theme", "暗いテーマ"}},
    {"Z", {SDLK_z}, {DO_TOGGLE, SHOW_LARGE, 0}, {"larger text", "大きな文字"}},
    {"O", {SDLK_o}, {DO_TOGGLE, SHOW_PANEL, 0}, {"the panel", "操作パネル"}},
    {"F F11", {SDLK_f, SDLK_F11}, {DO_TOGGLE, SHOW_FULLSCREEN, 0}, {"full screen", "全画面"}},
    {"U", {SDLK_u}, {DO_TOGGLE, SHOW_SOUND, 0}, {"sound", "効果音"}},
    {"S", {SDLK_s}, {DO_SCREENSHOT, 0, 0}, {"save a screenshot", "画面を保存"}},
    {"W", {SDLK_w}, {DO_SAVE_REPLAY, 0, 0}, {"save a replay", "リプレイを保存"}},
    {"Y", {SDLK_y}, {DO_SAVE_CSV, 0, 0}, {"save the run as CSV", "CSV で保存"}},
    {"H F1", {SDLK_h, SDLK_F1}, {DO_TOGGLE, SHOW_HELP, 0}, {"help", "ヘルプ"}},
    {"Esc", {SDLK_ESCAPE}, {DO_BACK, 0, 0}, {"go back, or quit", "戻る・終了"}},
};
// clang-format on
const int BINDING_COUNT = COUNT_OF(BINDINGS);

Command command_for_key(SDL_Keycode key)
{
    if (key >= SDLK_1 && key < SDLK_1 + KADO_MAX_PRESETS)
        return (Command){.action = DO_PRESET, .index = key - SDLK_1};
    for (int i = 0; i < BINDING_COUNT && key != SDLK_UNKNOWN; i++)
        for (int k = 0; k < COUNT_OF(BINDINGS[i].keys); k++)
            if (BINDINGS[i].keys[k] == key)
                return BINDINGS[i].command;
    return (Command){.action = DO_NOTHING};
}
