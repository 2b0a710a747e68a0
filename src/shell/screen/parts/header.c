/* The top of the screen: the lesson's question and the tools, or a lecture's words. */
#include "parts.h"

enum { BAR = 38, SLIDE_TITLE = 22, SLIDE_WORDS = 54, TWO_ROWS = 620, NAMES_KEYS = 1240 };

static bool shows_slide(const View *view)
{
    return view->slide.count > 0 && !view->look.shows[SHOW_HELP];
}

Rect header_cut(Screen *screen, Rect *rest)
{
    bool narrow = rest->w < TWO_ROWS;
    if (shows_slide(screen->view))
        return cut_top(rest, SLIDE_TITLE + SLIDE_WORDS + (narrow ? 20 : 0), 2);
    return cut_top(rest, narrow ? 2 * BAR + 4 : BAR, 4);
}

static void draw_slide(Screen *screen, Rect strip)
{
    const SlideView *slide = &screen->view->slide;
    bool has_words = slide->words.en != NULL && !board_has_heading(screen->view);
    Rect above = cut_top(&strip, SLIDE_TITLE, 0);
    if (has_words)
        write_line(screen->painter, above,
                   (Style){.size = SMALL_TEXT, .ink = KADO_GRAY, .align = ALIGN_CENTER},
                   write_shortened(screen->painter, above.w, (Style){.size = SMALL_TEXT},
                                   say(screen, slide->title))
                       .text);
    const char *words = say(screen, has_words ? slide->words : slide->title);
    if (slide->board)
        board_heading_draw(screen, strip, 32, words);
    else
        write_fitted(screen, strip, (Style){.size = 32, .align = ALIGN_CENTER}, words);
}

static void draw_tool(Screen *screen, Rect *row, Phrase label, bool on, Command command)
{
    Rect rect = cut_right(row, button_width(screen, label.text), BUTTON_GAP);
    button_draw(screen, rect_around(rect_center(rect), rect.w, BUTTON_HEIGHT), label.text,
                on ? KADO_GRAY : KADO_PAPER, command);
}

static Phrase tool_label(Screen *screen, kado_text label, const char *key)
{
    return screen->painter->screen.w >= NAMES_KEYS ? with_key(screen, label, key)
                                                   : text_print("%s", say(screen, label));
}

static void draw_tools(Screen *screen, Rect *row)
{
    const View *view = screen->view;
    const bool *shows = view->look.shows;
    bool wide = screen->painter->screen.w >= NAMES_KEYS;
    draw_tool(screen, row,
              shows[SHOW_HELP] ? with_key(screen, (kado_text){"Close", "閉じる"}, "H")
              : wide           ? with_key(screen, (kado_text){"Help", "ヘルプ"},
                                view->lesson->uses_keys ? "F1" : "H")
                               : (Phrase){" ? "},
              false, (Command){DO_TOGGLE, SHOW_HELP});
    if (fonts_have_japanese(&screen->painter->fonts))
        draw_tool(screen, row,
                  text_print("%s", view->look.language == ENGLISH ? "日本語" : "English"), false,
                  (Command){DO_LANGUAGE});
    if (shows[SHOW_HELP])
        return;
    Action open = screen->is_phone ? DO_OPEN_TAB : DO_TOGGLE;
    draw_tool(screen, row, tool_label(screen, (kado_text){"More", "設定"}, "O"), shows[SHOW_PANEL],
              (Command){open, SHOW_PANEL});
    draw_tool(screen, row, tool_label(screen, (kado_text){"Explain", "計算"}, "E"),
              shows[SHOW_EXPLAIN] && !(screen->is_phone && shows[SHOW_CODE]),
              (Command){open, SHOW_EXPLAIN});
    bool is_own_game = view->lesson->game && view->program->own_assets;
    if (!is_own_game || view->lesson->compare || view->comparison.count > 1)
        draw_tool(screen, row, tool_label(screen, (kado_text){"Compare", "比べる"}, "C"),
                  view->comparison.count > 1, (Command){DO_COMPARE});
    if (is_own_game && row->w > 2 * BAR)
        draw_tool(screen, row, tool_label(screen, (kado_text){"Game", "ゲーム"}, "F3"), false,
                  (Command){DO_TOGGLE, SHOW_PLAY});
}

/* The lesson's title gives way to its question. */
static void draw_question(Screen *screen, Rect row)
{
    Painter *painter = screen->painter;
    const kado_lesson *lesson = screen->view->lesson;
    Style naming = {.size = 20, .ink = KADO_GRAY}, asking = {.size = 28};
    Phrase title = lesson->number > 0
                       ? text_print("%d %s", lesson->number, say(screen, lesson->title))
                       : text_print("%s", say(screen, lesson->title));
    const char *question = say(screen, lesson->question);
    double width = write_width(painter, naming, title.text);
    if (question[0] &&
        width + 16 + write_width(painter, (Style){.size = LARGE_TEXT}, question) <= row.w)
        write_line(painter, cut_left(&row, width, 16), naming, title.text);
    write_fitted(screen, row, asking, question[0] ? question : title.text);
}

void header_draw(Screen *screen, Rect strip)
{
    if (shows_slide(screen->view)) {
        draw_slide(screen, strip);
        return;
    }
    cut_left(&strip, 4, 0);
    Rect tools = strip.h > BAR ? cut_bottom(&strip, BAR, 4) : strip;
    draw_tools(screen, &tools);
    draw_question(screen, tools.y > strip.y ? strip : tools);
}
