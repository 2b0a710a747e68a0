/* The list of keys. Each line can be clicked, so the mouse alone reaches everything. */
#include "parts.h"

#include "view/bindings.h"

enum { KEY_WIDTH = 76, COLUMN_WIDTH = 300, TALLEST_LINE = 50 };

static void draw_binding(Screen *screen, Rect line, const Binding *binding)
{
    Painter *painter = screen->painter;
    Command command = binding->command;
    if (screen_add_target(screen, line, command))
        paint_box(painter, rect_inset(line, -4, 0),
                  (kado_pen){.ink = KADO_FAINT, .fade = 0.6, .round = 6});
    bool on = command.action == DO_TOGGLE && command.index != SHOW_HELP &&
              screen->view->look.shows[command.index];
    Rect key =
        rect_around(rect_center(cut_left(&line, KEY_WIDTH, 10)), KEY_WIDTH, fmin(line.h - 3, 30));
    paint_box(painter, key,
              (kado_pen){.ink = on ? KADO_GRAY : KADO_FAINT, .fade = on ? 0 : 0.5, .round = 6});
    write_line(
        painter, key,
        (Style){.size = SMALL_TEXT, .ink = on ? KADO_PAPER : KADO_BLACK, .align = ALIGN_CENTER},
        binding->name);
    write_line(painter, line, (Style){0}, say(screen, binding->what));
}

/* Whether it is only for a keyboard, or has a button elsewhere. */
static bool is_spare_on_a_phone(Command command)
{
    static const Action spare[] = {DO_PAUSE,    DO_STEP,      DO_COLLISION,  DO_END,  DO_RESTART,
                                   DO_COMPARE,  DO_FOCUS,     DO_LANGUAGE,   DO_BACK, DO_SCREENSHOT,
                                   DO_SAVE_CSV, DO_ADD_SLIDE, DO_SAVE_REPLAY};
    for (int i = 0; i < COUNT_OF(spare); i++)
        if (command.action == spare[i])
            return true;
    return command.action == DO_TOGGLE &&
           (command.index == SHOW_HELP || command.index == SHOW_PANEL ||
            command.index == SHOW_EXPLAIN || command.index == SHOW_LARGE ||
            command.index == SHOW_PLAY);
}

/* A phone has no keys to name, so each command is a button, and they run on like words. */
static void draw_for_fingers(Screen *screen, Rect room)
{
    Style style = {.size = BODY_TEXT, .ink = KADO_BLUE};
    Phrase advice = advice_of(screen);
    write_paragraph(screen->painter,
                    cut_top(&room, write_height(screen->painter, room.w, style, advice.text), 8),
                    style, advice.text);
    Rect row = {0};
    for (const Binding *binding = BINDINGS; binding < BINDINGS + BINDING_COUNT; binding++) {
        Command command = binding->command;
        if (is_spare_on_a_phone(command))
            continue;
        Phrase label; /* less any remark on the mouse */
        text_split(say(screen, binding->what), '(', &label);
        double width = button_width(screen, label.text);
        if (width > row.w)
            row = cut_top(&room, BUTTON_HEIGHT, BUTTON_GAP);
        bool on = command.action == DO_TOGGLE && screen->view->look.shows[command.index];
        button_draw(screen, cut_left(&row, width, BUTTON_GAP), label.text,
                    on ? KADO_GRAY : KADO_PAPER, command);
    }
}

/* A lecture has taken the arrows, so what its lesson says of them would be untrue. */
static Phrase advice_on_keys(Screen *screen)
{
    static const kado_text in_lecture = {
        "Press a key or click its line. To go to a stop, type its number and then press Enter.",
        "キーを押すか、行をクリックします。番号を入力して Enter を押すと、その停止点へ移ります。"};
    static const kado_text in_lesson = {
        "Press a key or click its line. Drop a replay on the window to play it.",
        "キーを押すか、行をクリックします。リプレイはウィンドウにドロップすると再生できます。"};
    const kado_lesson *lesson = screen->view->lesson;
    if (screen->view->slide.count > 0)
        return text_print("%s", say(screen, in_lecture));
    return text_print("%s%s%s", advice_of(screen).text, text_is_given(lesson->controls) ? "\n" : "",
                      say(screen, lesson->uses_keys ? (screen->view->stays ? SHORTCUTS_TAKE_A_PAUSE
                                                                           : SHORTCUTS_TAKE_CTRL)
                                                    : in_lesson));
}

void help_draw(Screen *screen, Rect room)
{
    Painter *painter = screen->painter;
    paint_card(painter, room);
    if (screen->is_phone) {
        draw_for_fingers(screen, rect_inset(room, 10, 10));
        return;
    }
    Rect inside = rect_inset(room, 20, 12);

    Style style = {.size = inside.h > 560 ? BODY_TEXT : SMALL_TEXT, .ink = KADO_BLUE};
    Phrase advice = advice_on_keys(screen);
    if (screen->view->lesson->number > 0 && screen->view->slide.count == 0)
        text_append(advice.text, PHRASE_SIZE, " %s kado book %s",
                    say(screen, (kado_text){"Its chapter:", "教科書の章:"}),
                    screen->view->lesson->name);
    write_paragraph(painter,
                    cut_top(&inside, write_height(painter, inside.w, style, advice.text), 8), style,
                    advice.text);

    Bindings keys = bindings_for(screen->view->slide.count > 0);
    int columns = int_clamp((int)(inside.w / COLUMN_WIDTH), 2, 3),
        lines = (keys.count + columns - 1) / columns;
    double width = (inside.w + GAP) / columns - GAP, height = fmin(inside.h / lines, TALLEST_LINE);
    Rect column = inside;
    for (int i = 0; i < keys.count; i++) {
        if (i % lines == 0)
            column = cut_left(&inside, width, GAP);
        draw_binding(screen, cut_top(&column, height, 0), &keys.lines[i]);
    }
}
