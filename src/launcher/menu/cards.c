#include "cards.h"

#include "all_lessons.h"

#define PICTURE_HISTORY (4 * MIB) /* enough for a trail */
enum { PICTURE_STEP = 84, SPACING = 12, INSET = 10, WORDS_HEIGHT = 76 };

bool cards_open(Cards *cards, const char *assets, Problem *problem)
{
    for (; cards->count < int_min(COURSE_LENGTH, MOST_CARDS); cards->count++) {
        Run *run = &cards->runs[cards->count];
        Setup setup = setup_default(COURSE[cards->count]->lesson, assets);
        if (!run_open(run, &setup, NULL, NOT_FOUND, PICTURE_HISTORY, problem))
            return false;
        run_change(run, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
        run_seek(run, setup.lesson->picture_step > 0 ? setup.lesson->picture_step : PICTURE_STEP);
    }
    return fonts_open(&cards->painter.fonts, assets, NULL, problem);
}

void cards_close(Cards *cards)
{
    while (cards->count > 0)
        run_close(&cards->runs[--cards->count]);
    painter_close(&cards->painter);
}

static Rect draw_button(Painter *painter, Rect *row, const char *label)
{
    Style style = {.align = ALIGN_CENTER};
    Rect button = rect_inset(cut_right(row, write_width(painter, style, label) + 24, 8), 0, 6);
    paint_card(painter, button);
    write_line(painter, button, style, label);
    return button;
}

static void draw_card(Cards *cards, int index, bool selected)
{
    Painter *painter = &cards->painter;
    const kado_lesson *lesson = cards->runs[index].setup.lesson;
    paint_card(painter, cards->cards[index]);
    if (selected)
        paint_box(painter, cards->cards[index], (kado_pen){KADO_BLUE, .width = 4, .round = 10});

    Rect inside = rect_inset(cards->cards[index], INSET, INSET);
    Rect words = cut_bottom(&inside, WORDS_HEIGHT - INSET / 2.0, 4);
    write_line(painter, cut_top(&words, 26, 0),
               (Style){.size = 20, .ink = selected ? KADO_BLUE : KADO_BLACK, .align = ALIGN_CENTER},
               text_print("%d  %s", lesson->number, painter_say(painter, lesson->title)).text);
    write_paragraph(painter, words,
                    (Style){.size = SMALL_TEXT, .ink = KADO_GRAY, .align = ALIGN_CENTER},
                    painter_say(painter, lesson->question));
    Rect field = painter_snap(painter, rect_fit(inside, lesson->field));
    field_draw(&(kado_canvas){.painter = painter,
                              .run = &cards->runs[index],
                              .rect = field,
                              .lens = lens_over(field, lesson->field),
                              .accent = KADO_BLUE,
                              .trails = true,
                              .wordless = true},
               1);
}

void cards_draw(Cards *cards, const Menu *menu, int width, int height)
{
    Painter *painter = &cards->painter;
    painter_begin(painter, width, height, menu->dark, false, menu->language);
    Rect rest = rect_inset(painter->screen, 16, 12), row = cut_top(&rest, 46, 6);
    cards->quit_button =
        draw_button(painter, &row, painter_say(painter, (kado_text){"Quit (Esc)", "終了 (Esc)"}));
    if (fonts_have_japanese(&cards->painter.fonts))
        cards->language_button =
            draw_button(painter, &row, menu->language == ENGLISH ? "日本語" : "English");
    Style heading = {.size = 30};
    write_line(painter, cut_left(&row, write_width(painter, heading, "Kadobounce"), 20), heading,
               "Kadobounce");
    write_line(
        painter, row, (Style){.size = 20, .ink = KADO_GRAY},
        painter_say(painter, menu->large
                                 ? (kado_text){"Lessons will open with larger text (Z)",
                                               "レッスンを大きな文字で開きます (Z)"}
                                 : (kado_text){"Click a lesson, or use the arrows and Enter",
                                               "クリック、または矢印キーと Enter で選びます"}));

    int rows = (cards->count + CARD_COLUMNS - 1) / CARD_COLUMNS;
    kado_vec2 size = {(rest.w + SPACING) / CARD_COLUMNS - SPACING,
                      (rest.h + SPACING) / rows - SPACING};
    for (int i = 0; i < cards->count; i++) {
        if (i % CARD_COLUMNS == 0)
            row = cut_top(&rest, size.y, SPACING);
        cards->cards[i] = cut_left(&row, size.x, SPACING);
        draw_card(cards, i, i == menu->selected);
    }
}
