/* The list of a lecture's slides. If they do not all fit, it shows the page that has the lit one.
 */
#include "parts.h"

#include "scripted_text.h"

enum { LOWEST_ROW = 46, TALLEST_ROW = 64, NARROWEST_COLUMN = 380, NUMBER_WIDTH = 44 };
enum { MOST_ROWS = 20, MOST_COLUMNS = 3, SMALLEST_TITLE = 10 };

/* Its number is that of its first stop, as the footer and the handout have it. */
static void draw_entry(Screen *screen, Rect row, int index)
{
    Painter *painter = screen->painter;
    const SlideView *slide = &screen->view->slide;
    const SlideEntry *entry = &slide->overview.entries[index];
    bool is_under = screen_add_target(screen, row, (Command){DO_GO_TO_SLIDE, index});
    row = rect_inset(row, 0, 2);
    paint_card(painter, row);
    if (is_under || index == slide->overview.lit)
        paint_box(
            painter, rect_inset(row, 1, 1),
            (kado_pen){KADO_BLUE, .width = index == slide->overview.lit ? 4 : 2, .round = 10});
    write_line(painter, cut_left(&row, NUMBER_WIDTH, PAD),
               (Style){.ink = KADO_GRAY, .align = ALIGN_RIGHT, .tabular = true},
               text_print("%d", entry->first_stop + 1).text);
    cut_right(&row, GAP, 0);

    const char *title = say(screen, entry->title);
    Style style = {screen->is_phone ? BODY_TEXT : LARGE_TEXT,
                   index == slide->overview.present ? KADO_BLUE : KADO_BLACK};
    if (!slide->board) {
        write_fitted(screen, row, style, title);
        return;
    }
    while (style.size > SMALLEST_TITLE && scripted_height(painter, row.w, style, title) > row.h)
        style.size--;
    double height = scripted_height(painter, row.w, style, title);
    scripted_write(painter, rect_around(rect_center(row), row.w, height), style, title);
}

static void draw_button(Screen *screen, Rect *row, Phrase label, int lit)
{
    button_draw(screen, cut_right(row, button_width(screen, label.text), BUTTON_GAP), label.text,
                KADO_PAPER, (Command){DO_OVERVIEW, lit});
}

/* The page has the slides from `first` up to `end`. */
static void draw_buttons(Screen *screen, Rect row, int first, int end)
{
    static const kado_text advice = {"Click a slide, or use the arrows and Enter",
                                     "クリック、または矢印キーと Enter で選びます"};
    Style style = {.ink = KADO_GRAY};
    draw_button(screen, &row, with_key(screen, (kado_text){"Close", "閉じる"}, "Esc"), NOT_FOUND);
    if (end < screen->view->slide.overview.count)
        draw_button(screen, &row, text_print("%s", say(screen, (kado_text){"Later", "続き"})), end);
    if (first > 0)
        draw_button(screen, &row, text_print("%s", say(screen, (kado_text){"Earlier", "前へ"})),
                    first - 1);
    if (!screen->has_touch && write_width(screen->painter, style, say(screen, advice)) < row.w)
        write_line(screen->painter, row, style, say(screen, advice));
}

void overview_draw(Screen *screen, Rect room)
{
    const SlideView *slide = &screen->view->slide;
    const Overview *overview = &slide->overview;
    write_fitted(
        screen, cut_top(&room, LOWEST_ROW, 4), (Style){.size = 28, .align = ALIGN_CENTER},
        say(screen, slide->lecture.en ? slide->lecture : (kado_text){"Slides", "スライド"}));
    Rect buttons = cut_bottom(&room, BUTTON_HEIGHT, 6);

    int rows = int_clamp((int)(room.h / LOWEST_ROW), 1, MOST_ROWS);
    int columns = int_min(int_clamp((int)(room.w / NARROWEST_COLUMN), 1, MOST_COLUMNS),
                          (overview->count + rows - 1) / rows);
    rows = int_min(rows, (overview->count + columns - 1) / columns);
    int first = overview->lit - overview->lit % (rows * columns);
    int end = int_min(overview->count, first + rows * columns);
    double width = (room.w + GAP) / columns - GAP, height = fmin(room.h / rows, TALLEST_ROW);
    Rect column = room;
    for (int i = first; i < end; i++) {
        if (i % rows == 0)
            column = cut_left(&room, width, GAP);
        draw_entry(screen, cut_top(&column, height, 0), i);
    }
    draw_buttons(screen, buttons, first, end);
}
