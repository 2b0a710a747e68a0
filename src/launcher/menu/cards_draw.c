/* Where the cards go, and how they look. */
#include "cards.h"

#include "screen.h"

enum {
    SPACING = 10,
    INSET = 8,
    HEADING = 30,
    ROW_HEIGHT = 108,
    NARROWEST_ROW = 340,
    LECTURE_HEIGHT = 80
};

static const kado_text LECTURES = {"Lectures", "講義"};

static Rect draw_button(Painter *painter, Rect *row, const char *label)
{
    Style style = {.align = ALIGN_CENTER};
    Rect button = cut_right(row, write_width(painter, style, label) + 24, 8);
    paint_card(painter, rect_inset(button, 0, 5));
    write_line(painter, button, style, label);
    return button;
}

/* Returns the room that is left between the name and the buttons. */
static Rect draw_header(Cards *cards, const Menu *menu, Rect row)
{
    Painter *painter = &cards->painter;
    if (!menu->stays)
        cards->quit_button = draw_button(
            painter, &row, painter_say(painter, (kado_text){"Quit (Esc)", "終了 (Esc)"}));
    if (fonts_have_japanese(&painter->fonts))
        cards->language_button =
            draw_button(painter, &row, menu->language == ENGLISH ? "日本語" : "English");
    Style heading = {.size = 30};
    double width = fmin(row.w, write_width(painter, heading, "Kadobounce"));
    write_line(painter, cut_left(&row, width, 20), heading, "Kadobounce");
    return row;
}

/* Returns the room inside. */
static Rect draw_card(Cards *cards, const Menu *menu, int index)
{
    paint_card(&cards->painter, cards->cards[index]);
    if (index == menu->selected)
        paint_box(&cards->painter, rect_inset(cards->cards[index], 1, 1),
                  (kado_pen){KADO_BLUE, .width = 4, .round = 10});
    return rect_inset(cards->cards[index], INSET, INSET);
}

static void draw_picture(Cards *cards, int index, Rect room)
{
    Painter *painter = &cards->painter;
    const Run *run = &cards->runs[index];
    Rect field = painter_snap(painter, rect_fit(room, run->setup.lesson->field));
    field_draw(&(kado_canvas){.painter = painter,
                              .run = run,
                              .rect = field,
                              .lens = lens_over(field, run->setup.lesson->field),
                              .accent = KADO_BLUE,
                              .trails = true,
                              .wordless = true},
               1);
}

/* The name above the subject, together in the middle of the room's height. */
static void write_words(Cards *cards, const Menu *menu, int index, Rect room, Align align)
{
    Painter *painter = &cards->painter;
    bool is_roomy = cards->syllabus == WHOLE_TERM && align == ALIGN_CENTER;
    Style name = {.size = is_roomy              ? 26
                          : align == ALIGN_LEFT ? 21
                                                : BODY_TEXT,
                  .ink = index == menu->selected ? KADO_BLUE : KADO_BLACK,
                  .align = align},
          small = {.size = is_roomy ? BODY_TEXT : SMALL_TEXT, .ink = KADO_GRAY, .align = align};
    const char *subject = cards_subject(cards, index, menu->language);
    double height = write_line_height(name) + write_height(painter, room.w, small, subject);
    cut_top(&room, fmax(0, room.h - height) / 2, 0);
    write_line(painter, cut_top(&room, write_line_height(name), 0), name,
               cards_name(cards, index, menu->language).text);
    write_paragraph(painter, room, small, subject);
}

/* Places these cards in rows from the top of `rest`, and takes the rows from it. */
static void place(Cards *cards, int first, int end, int columns, double height, Rect *rest)
{
    Rect row = *rest;
    for (int i = first; i < end; i++) {
        if ((i - first) % columns == 0)
            row = cut_top(rest, height, SPACING);
        cards->cards[i] = cut_left(&row, (rest->w + SPACING) / columns - SPACING, SPACING);
    }
}

static void draw_tile(Cards *cards, const Menu *menu, int index)
{
    Painter *painter = &cards->painter;
    Rect inside = draw_card(cards, menu, index);
    if (index >= cards->lesson_count) {
        write_words(cards, menu, index, rect_inset(inside, -1, -1), ALIGN_CENTER);
        return;
    }
    /* The number goes in a corner, which leaves a long title the whole width. */
    const kado_lesson *lesson = cards->runs[index].setup.lesson;
    kado_ink ink = index == menu->selected ? KADO_BLUE : KADO_BLACK;
    write_line(painter, rect_inset(cut_bottom(&inside, 24, 4), -6, 0),
               (Style){.size = inside.w > 170 ? 20 : 17, .ink = ink, .align = ALIGN_CENTER},
               painter_say(painter, lesson->title));
    draw_picture(cards, index, inside);
    Rect badge = {inside.x - 3, inside.y - 3, 32, 26};
    paint_box(painter, badge, (kado_pen){.ink = ink, .round = 7});
    write_line(painter, badge, (Style){SMALL_TEXT, KADO_PAPER, ALIGN_CENTER},
               text_print("%d", lesson->number).text);
}

/* Enough for the longest title. */
static double lecture_height(Cards *cards, const Menu *menu, Rect grid, int columns)
{
    double width = (grid.w + SPACING) / columns - SPACING - 2 * INSET, tallest = 0;
    for (int i = cards->lesson_count; i < cards->count; i++)
        tallest = fmax(tallest, write_height(&cards->painter, width, (Style){SMALL_TEXT},
                                             cards_subject(cards, i, menu->language)));
    return tallest + write_line_height((Style){BODY_TEXT}) + 2 * INSET;
}

static void place_lectures_below(Cards *cards, const Menu *menu, Rect *rest)
{
    int rows = rest->w > rest->h ? 1 : 2;
    int columns = (cards->count - cards->lesson_count + rows - 1) / rows;
    double height = lecture_height(cards, menu, *rest, columns);
    Rect lectures = cut_bottom(rest, rows * (height + SPACING) - SPACING, 0);
    place(cards, cards->lesson_count, cards->count, columns, height, &lectures);
    write_line(&cards->painter, cut_bottom(rest, HEADING, 4), (Style){.ink = KADO_GRAY},
               painter_say(&cards->painter, LECTURES));
}

/* Shares the room among the first cards. */
static void fill(Cards *cards, int count, Rect room)
{
    int rows = (count + cards->columns - 1) / cards->columns;
    place(cards, 0, count, cards->columns, (room.h + SPACING) / rows - SPACING, &room);
}

static kado_text advice_for(const Menu *menu)
{
    if (menu->large)
        return (kado_text){"Lessons will open with larger text (Z)",
                           "レッスンを大きな文字で開きます (Z)"};
    if (menu->syllabus == WHOLE_TERM)
        return (kado_text){"The term: choose a week's lecture", "1 学期分の講義です。週を選びます"};
    if (menu->stays) /* a web page has a link to the book */
        return (kado_text){"Click a lesson, or use the arrows and Enter",
                           "クリック、または矢印キーと Enter で選びます"};
    return (kado_text){"Choose a lesson. For the book, run: kado book",
                       "レッスンを選びます。教科書は kado book"};
}

static void draw_grid(Cards *cards, const Menu *menu, Rect rest)
{
    Painter *painter = &cards->painter;
    write_line(painter, draw_header(cards, menu, cut_top(&rest, 46, 0)),
               (Style){.size = BODY_TEXT, .ink = KADO_GRAY},
               painter_say(painter, advice_for(menu)));
    write_line(painter, cut_top(&rest, 40, 6), (Style){26, KADO_BLUE, ALIGN_CENTER},
               cards_subject(cards, menu->selected, menu->language));
    cards->list = rest;
    cards->columns = rest.w > rest.h ? 6 : 3;
    cards->most_scroll = 0;
    if (cards->syllabus == WHOLE_TERM) {
        cards->columns = rest.w > rest.h ? 4 : 2;
        fill(cards, cards->count, rest);
    } else {
        place_lectures_below(cards, menu, &rest);
        fill(cards, cards->lesson_count, rest);
    }
    for (int i = 0; i < cards->count; i++)
        draw_tile(cards, menu, i);
}

static void draw_row(Cards *cards, const Menu *menu, int index)
{
    Rect inside = draw_card(cards, menu, index);
    if (index < cards->lesson_count)
        draw_picture(cards, index, cut_left(&inside, inside.h * 4 / 3, INSET));
    write_words(cards, menu, index, rect_inset(inside, 4, -4), ALIGN_LEFT);
}

static bool is_whole(const Cards *cards, Rect rect)
{
    return rect.y >= cards->list.y && rect.y + rect.h <= cards->list.y + cards->list.h;
}

static void draw_list(Cards *cards, const Menu *menu, Rect rest)
{
    Painter *painter = &cards->painter;
    Rect header = cut_top(&rest, 52, 0);
    cards->list = (Rect){0, rest.y, painter->screen.w, painter->screen.h - rest.y};
    cards->columns = int_max(1, (int)(rest.w / NARROWEST_ROW));
    rest.y -= menu->scroll;
    place(cards, 0, cards->lesson_count, cards->columns, ROW_HEIGHT, &rest);
    Rect heading = cut_top(&rest, cards->count > cards->lesson_count ? HEADING : 0, 4);
    place(cards, cards->lesson_count, cards->count, cards->columns, LECTURE_HEIGHT, &rest);
    cards->most_scroll = fmax(0, rest.y + menu->scroll - painter->screen.h);

    for (int i = 0; i < cards->count; i++) {
        Phrase flaw = painter->flaw;
        if (rects_overlap(cards->cards[i], cards->list))
            draw_row(cards, menu, i);
        if (!is_whole(cards, cards->cards[i])) /* it is meant to be cut */
            painter->flaw = flaw;
    }
    if (heading.h > 0 && is_whole(cards, heading))
        write_line(painter, heading, (Style){.size = 20, .ink = KADO_GRAY},
                   painter_say(painter, LECTURES));

    /* The header covers whatever has scrolled up. */
    Rect top = {0, 0, painter->screen.w, cards->list.y};
    paint_card(painter, top);
    paint_swatch(painter, rect_inset(top, -1, 0), 0, painter->theme->desk);
    draw_header(cards, menu, header);
}

void cards_draw(Cards *cards, const Menu *menu, int width, int height, double density)
{
    Painter *painter = &cards->painter;
    painter_begin(painter, width, height, menu->dark, false, menu->language);
    if (screen_fit_phone(painter, (Viewport){width, height, .density = density}))
        draw_list(cards, menu, rect_inset(painter->screen, SPACING, 4));
    else
        draw_grid(cards, menu, rect_inset(painter->screen, 14, 12));
}
