#include "outline.h"

#include "address.h"
#include "all_lessons.h"
#include "number.h"
#include "scripts.h"
#include "view/bindings.h"
#include "view/touch.h"
#include "wasm.h"
#include "weeks.h"

/* outline.js has the kinds of line. */
FROM_JS(outline, add)
void js_add(const char *kind, int index, const char *label, const char *value);
FROM_JS(outline, show) void js_show(const char *mode, const char *language, bool dark, bool alone);
FROM_JS(outline, fill) void js_fill(bool is_all_game);
FROM_JS(outline, light) void js_light(int link);

static void show(const char *mode, Language language, bool dark)
{
    bool alone = COURSE_LENGTH == 1 || platform_path_kind(CARRIED_LECTURE) == PATH_FILE;
    js_show(mode, language == JAPANESE ? "ja" : "en", dark, alone);
}

static void add_words(const char *kind, const char *words)
{
    if (words[0])
        js_add(kind, 0, words, "");
}

static Phrase value_of(const Run *run, int param, Language language)
{
    const kado_param *row = param_at(run->setup.lesson, param);
    const kado_choice *choice = choice_at(row, run->now.values[param]);
    if (choice)
        return text_print(
            "%s%s", text_in(choice->label, language),
            choice->wrong
                ? text_in((kado_text){" (wrong on purpose)", " (わざと誤った例)"}, language)
                : "");
    if (row->file != KADO_NO_FILE)
        return text_print("%s", setup_write_value(&run->setup, param).text);
    return text_print("%s %s", setup_write_number(row, run->now.values[param]).text,
                      row->unit ? row->unit : "");
}

static void add_sliders(const View *view)
{
    const Comparison *comparison = &view->comparison;
    int rows[PARAM_SLOTS], count = param_rows(view->lesson, rows);
    for (const int *row = rows; row < rows + count; row++) {
        Phrase values = {""};
        for (int side = 0; side < (*row == comparison->compared ? comparison->count : 1); side++)
            text_append(values.text, PHRASE_SIZE, "%s%s", side > 0 ? " / " : "",
                        value_of(&comparison->runs[side], *row, view->look.language).text);
        js_add("slider", *row, text_in(param_at(view->lesson, *row)->label, view->look.language),
               values.text);
    }
}

Command outline_command(const View *view, int index)
{
    return index < MOST_BINDINGS ? bindings_for(view->slide.count > 0).lines[index].command
                                 : (Command){DO_PRESET, index - MOST_BINDINGS};
}

static void add_buttons(const View *view)
{
    Language language = view->look.language;
    bool is_slide = view->slide.count > 0; /* whose digits are for its stops */
    for (int i = 0; !is_slide && i < KADO_MAX_PRESETS && view->lesson->presets[i].settings; i++)
        js_add("button", MOST_BINDINGS + i, text_in(view->lesson->presets[i].label, language),
               text_print("%d", i + 1).text);
    Bindings keys = bindings_for(is_slide);
    for (int i = 0; i < keys.count; i++)
        if (keys.lines[i].command.action != DO_FOCUS)
            js_add("button", i, text_in(keys.lines[i].what, language), keys.lines[i].name);
}

Phrase outline_probe(const Run *run, int index, Language language)
{
    const kado_probe *probe = &run->setup.lesson->probes[index];
    double value = probe_read(probe, run->state);
    return text_print("%s: %s %s", text_in(probe->label, language),
                      number_shown(value, value == floor(value) ? 0 : 2).text,
                      probe->unit ? probe->unit : "");
}

static void add_results(const View *view, const Run *run)
{
    Language language = view->look.language;
    if (view->comparison.count > 1)
        add_words("result", value_of(run, view->comparison.compared, language).text);
    for (int i = 0; i < probe_count(view->lesson); i++)
        add_words("result", outline_probe(run, i, language).text);
    for (int i = 0; i < run->now.report.calculation_count; i++) {
        const Calculation *calculation = &run->now.report.calculations[i];
        add_words("result", calculation->formula->line ? calculation->formula->line : "");
        add_words("result", number_fill(text_in(calculation->formula->text, language),
                                        &calculation->numbers, language)
                                .text);
    }
}

static void add_key(const char *kind, int place, kado_key key)
{
    static const char *const labels[] = {"←", "→", "↑", "↓", "●", "Enter", "Shift", "◆"};
    static const char *const codes[] = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown",
                                        "Space",     "Enter",      "Shift",   "RightButton"};
    char name[] = {(char)(key < KADO_KEY_0 ? 'A' + key : '0' + (key - KADO_KEY_0)), '\0'};
    bool is_named = key >= KADO_KEY_LEFT;
    js_add(kind, place, is_named ? labels[key - KADO_KEY_LEFT] : name,
           is_named ? codes[key - KADO_KEY_LEFT] : name);
}

/* Takes a cross from the keys, if they have a pair of its opposites or it is that of the arrows. */
static bool add_cross(const char *thumb, const kado_key cross[4], kado_keys *keys)
{
    bool has[4];
    for (int i = 0; i < 4; i++)
        has[i] = (*keys & kado_key_bit(cross[i])) != 0;
    if (cross[0] != KADO_KEY_LEFT && !(has[0] && has[1]) && !(has[2] && has[3]))
        return false;
    for (int i = 0; i < 4; i++) {
        if (has[i])
            add_key(thumb, i, cross[i]);
        *keys &= ~kado_key_bit(cross[i]);
    }
    return true;
}

/* The left thumb steers, and the right has the other keys; or the arrows, if both can steer. */
static void add_pad(const kado_program *program)
{
    static const kado_key letters[] = {KADO_KEY_A, KADO_KEY_D, KADO_KEY_W, KADO_KEY_S};
    static const kado_key arrows[] = {KADO_KEY_LEFT, KADO_KEY_RIGHT, KADO_KEY_UP, KADO_KEY_DOWN};
    kado_keys keys = touch_pad_keys(program);
    add_cross(add_cross("left", letters, &keys) ? "right" : "left", arrows, &keys);
    for (int key = KADO_KEY_A; key <= KADO_KEY_RIGHT_BUTTON; key++)
        if (keys & kado_key_bit((kado_key)key))
            add_key("key", 0, (kado_key)key);
}

/* Without the marks of its scripts. A power keeps its sign, or t^2 would be read as t2. */
static Phrase spoken(const SlideView *slide, kado_text words, Language language)
{
    if (!slide->board)
        return text_print("%s", text_in(words, language));
    Scripted text;
    scripts_read(&text, text_in(words, language));
    Phrase said = {""};
    for (size_t i = 0; text.plain.text[i]; i++) {
        bool rises =
            text.scripts[i] == SCRIPT_ABOVE && (i == 0 || text.scripts[i - 1] != SCRIPT_ABOVE);
        text_append(said.text, PHRASE_SIZE, "%s%c", rises ? "^" : "", text.plain.text[i]);
    }
    return said;
}

/* The lines that have appeared, and never a note. */
static void add_board(const SlideView *slide, Language language)
{
    for (int i = 0; slide->board && i < slide->board->count; i++) {
        const BoardItem *item = &slide->board->items[i];
        if (item->stop < slide->number && item->kind == BOARD_TEXT)
            add_words("result", spoken(slide, item->words, language).text);
        if (item->stop < slide->number && item->kind == BOARD_CODE)
            add_words("result", text_in(item->words, language));
    }
}

/* The overview reads out the slide that is lit in it. */
static void add_slide(const SlideView *slide, Language language)
{
    const Overview *overview = &slide->overview;
    add_words("result",
              spoken(slide,
                     overview->is_open ? overview->entries[overview->lit].title : slide->words,
                     language)
                  .text);
    if (!overview->is_open)
        add_board(slide, language);
}

void outline_lesson(const View *view)
{
    const kado_lesson *lesson = view->lesson;
    Language language = view->look.language;
    bool is_slide = view->slide.count > 0;
    add_words("title", text_in(is_slide ? view->slide.lecture : lesson->title, language));
    add_words("text",
              spoken(&view->slide, is_slide ? view->slide.title : lesson->question, language).text);
    add_slide(&view->slide, language);
    add_words("text", touch_words(text_in(lesson->controls, language), host_has_touch()).text);
    if (view->notice.seconds_left > 0)
        add_words("notice", problem_in(&view->notice.words, language));
    if (view->paused && view_has_scene(view)) {
        long long step = view_run(view)->now.step;
        add_words("result", (language == JAPANESE ? text_print("ステップ %lld で一時停止中", step)
                                                  : text_print("Paused at step %lld", step))
                                .text);
        for (int side = 0; side < view->comparison.count; side++)
            add_results(view, &view->comparison.runs[side]);
    }
    if (view_has_scene(view))
        add_sliders(view);
    add_buttons(view);
    if (!is_slide)
        add_pad(view->program);
    js_fill(view_is_all_game(view));
    show("lesson", language, view->look.shows[SHOW_DARK]);
}

Phrase outline_link(const Cards *cards, int index)
{
    bool is_term = cards->syllabus == WHOLE_TERM;
    if (index == cards->count - 1)
        return text_print("%s", is_term ? "" : ADDRESS_TERM);
    return index < cards->lesson_count
               ? text_print("%s", COURSE[index]->lesson->name)
               : text_print(ADDRESS_LECTURE "%d%s", index - cards->lesson_count + 1,
                            is_term ? "&" ADDRESS_TERM : "");
}

void outline_menu(const MenuWindow *window)
{
    const Cards *cards = &window->cards;
    Language language = window->menu->language;
    add_words("title", "Kadobounce");
    for (int i = 0; i < cards->count; i++)
        js_add("link", i,
               text_print("%s: %s", cards_name(cards, i, language).text,
                          cards_subject(cards, i, language))
                   .text,
               outline_link(cards, i).text);
    show("menu", language, window->menu->dark);
    js_light(window->menu->selected);
}

void outline_message(const char *text, Language language, bool dark)
{
    add_words("message", text);
    show("message", language, dark);
}
