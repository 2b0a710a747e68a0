#include "parts.h"

static const Style BUTTON_TEXT = {.size = 17, .align = ALIGN_CENTER};

bool screen_add_target(Screen *screen, Rect rect, Command command)
{
    if (screen->target_count < MAX_TARGETS)
        screen->targets[screen->target_count++] = (Target){rect, command};
    return rect_contains(rect, screen->pointer);
}

Tool screen_tool(Screen *screen, int index)
{
    const View *view = screen->view;
    if (index == 0)
        return (Tool){say(screen, (kado_text){"Compare (C)", "比べる (C)"}),
                      view->comparison.count > 1 ? KADO_GRAY : KADO_PAPER,
                      {DO_COMPARE, 0, 0}};
    return (Tool){say(screen, (kado_text){"Explain (E)", "計算 (E)"}),
                  view->look.shows[SHOW_EXPLAIN] ? KADO_GRAY : KADO_PAPER,
                  {DO_TOGGLE, SHOW_EXPLAIN, 0}};
}

double button_width(Screen *screen, const char *label)
{
    return write_width(screen->painter, BUTTON_TEXT, label) + 20;
}

void button_draw(Screen *screen, Rect rect, const char *label, kado_ink lit, Command command)
{
    Painter *painter = screen->painter;
    bool hovered = screen_add_target(screen, rect, command);
    Rect face = painter_snap(painter, rect);
    paint_box(painter, face, (kado_pen){.ink = lit, .round = 8});
    if (lit == KADO_PAPER)
        paint_box(painter, rect_inset(face, 0.75, 0.75),
                  (kado_pen){.ink = hovered ? KADO_GRAY : KADO_FAINT, .width = 1.5, .round = 8});
    Style style = BUTTON_TEXT;
    style.ink = lit == KADO_PAPER ? KADO_BLACK : KADO_PAPER;
    write_line(painter, rect_inset(rect, 4, 0), style, label);
}

Rect card_draw(Screen *screen, Rect card, const char *title)
{
    paint_card(screen->painter, card);
    Rect inside = rect_inset(card, PAD, 4);
    Style small = {.size = SMALL_TEXT, .ink = KADO_GRAY};
    double wrapped = write_height(screen->painter, inside.w, small, title);
    if (wrapped > write_line_height(small))
        write_paragraph(screen->painter, cut_top(&inside, wrapped, 2), small, title);
    else
        write_line(screen->painter, cut_top(&inside, TITLE_HEIGHT - 4, 0),
                   (Style){.ink = KADO_GRAY}, title);
    return inside;
}
