#include "widgets.h"

#include "view/touch.h"

#include <string.h>

static const Style BUTTON_TEXT = {.size = 17, .align = ALIGN_CENTER};

bool screen_add_target(Screen *screen, Rect rect, Command command)
{
    if (screen->target_count < MAX_TARGETS)
        screen->targets[screen->target_count++] = (Target){rect, command};
    return rect_contains(rect, screen->pointer);
}

double button_width(Screen *screen, const char *label)
{
    return write_width(screen->painter, BUTTON_TEXT, label) + 20;
}

void button_draw(Screen *screen, Rect rect, const char *label, kado_ink lit, Command command)
{
    Painter *painter = screen->painter;
    double slack = screen->has_touch ? BUTTON_GAP / 2.0 : 0; /* for a finger that just misses */
    bool hovered = screen_add_target(screen, rect_inset(rect, -slack, -slack), command);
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

Phrase with_key(Screen *screen, kado_text label, const char *key)
{
    bool letter_is_taken = screen->view->lesson->uses_keys && !key[1];
    return screen->is_phone || screen->has_touch || letter_is_taken
               ? text_print("%s", say(screen, label))
               : text_print("%s (%s)", say(screen, label), key);
}

Phrase advice_of(Screen *screen)
{
    return touch_words(say(screen, screen->view->lesson->controls), screen->has_touch);
}

void badge_draw(Screen *screen, Rect *row, double keep)
{
    static const kado_text words[] = {
        {"wrong on purpose", "わざと誤った例"}, {"wrong", "誤った例"}, KADO_SYMBOLS("×")};
    Style style = {.size = SMALL_TEXT, .ink = KADO_ORANGE, .align = ALIGN_CENTER};
    for (int i = 0; i < COUNT_OF(words); i++) {
        double width = write_width(screen->painter, style, say(screen, words[i])) + PAD;
        if (width + BUTTON_GAP + keep > row->w && i + 1 < COUNT_OF(words))
            continue;
        Rect badge = rect_around(rect_center(cut_right(row, width, BUTTON_GAP)), width, 23);
        paint_box(screen->painter, badge, (kado_pen){KADO_ORANGE, .width = 1.5, .round = 10});
        write_line(screen->painter, badge, style, say(screen, words[i]));
        return;
    }
}

void write_fitted(Screen *screen, Rect box, Style style, const char *text)
{
    Painter *painter = screen->painter;
    int rows = 1;
    for (;; style.size--) {
        rows = (int)round(write_height(painter, box.w, style, text) / write_line_height(style));
        if (rows * 1.15 * style.size <= box.h || style.size <= SMALL_TEXT)
            break;
    }
    double height = fmin(write_line_height(style), box.h / int_max(1, rows));
    cut_top(&box, (box.h - rows * height) / 2, 0);
    for (int i = 0; i < rows; i++) {
        size_t length = write_fitting_length(painter, box.w, style, text);
        write_line(painter, cut_top(&box, height, 0), style,
                   text_print("%.*s", (int)length, text).text);
        text += length + strspn(text + length, " \n");
    }
}
