/* The fields, each on a card that says which method or value it shows. */
#include "parts.h"

#include "dragging.h"
#include "paint/field.h"

enum { FIELD_PAD = 9, WRONG_STRIP = 24 };

double stage_width(const App *app, double height, bool titled)
{
    kado_vec2 field = app->lesson->field;
    height -= FIELD_PAD + (titled ? TITLE_HEIGHT + 2 : FIELD_PAD);
    return height * field.x / field.y + 2 * FIELD_PAD;
}

static Phrase title_of(Screen *screen, int side)
{
    const App *app = screen->app;
    const Lineup *lineup = &app->lineup;
    int param = lineup->count > 1 ? lineup->compared : tuning_method(app->lesson);
    if (param == NOT_FOUND)
        return text_print("%s", say(screen, app->lesson->title));
    const kado_param *row = param_at(app->lesson, param);
    Phrase value = side_value(screen, &lineup->runs[side], param);
    if (choice_count(row) > 0)
        return text_print("%s%s", side_letter(lineup, side), value.text);
    return text_print("%s%s %s", side_letter(lineup, side), say(screen, row->label), value.text);
}

static const char *wrong_words(Screen *screen)
{
    return say(screen, (kado_text){"wrong on purpose", "わざと間違えた方法"});
}

/* Draws the badge at the right of a row, and takes its room from the row. */
static void draw_badge(Screen *screen, Rect *row)
{
    Style style = {.size = SMALL_TEXT, .ink = KADO_ORANGE, .align = ALIGN_CENTER};
    const char *words = wrong_words(screen);
    if (write_width(&screen->painter, style, words) + 14 > row->w)
        words = say(screen, (kado_text){"wrong", "間違い"});
    double width = write_width(&screen->painter, style, words) + 14;
    Rect badge = rect_around(rect_center(cut_right(row, width, 8)), width, WRONG_STRIP);
    paint_card(&screen->painter, badge);
    paint_box(&screen->painter, badge, (kado_pen){.ink = KADO_ORANGE, .width = 1.5, .round = 10});
    write_line(&screen->painter, badge, style, words);
}

static void draw_side(Screen *screen, Rect card, int side, bool titled)
{
    App *app = screen->app;
    Painter *painter = &screen->painter;
    const bool *shows = app->view.shows;
    const Run *run = &app->lineup.runs[side];
    bool unlabelled = side_wrong_choice(run) != NULL;
    kado_ink ink = side_ink(&app->lineup, side);

    paint_card(painter, card);
    Rect inside = rect_inset(card, FIELD_PAD, FIELD_PAD);
    if (titled) {
        Rect row = rect_inset(cut_top(&inside, TITLE_HEIGHT - FIELD_PAD + 2, 0), 4, -2);
        row.y -= 4;
        Phrase title = title_of(screen, side);
        Style least = {.size = SMALL_TEXT};
        if (unlabelled && write_width(painter, (Style){0}, title.text) +
                                  write_width(painter, least, wrong_words(screen)) + 24 <
                              row.w) {
            draw_badge(screen, &row);
            unlabelled = false;
        }
        write_line(painter, row, (Style){.size = LARGE_TEXT, .ink = ink},
                   write_shortened(painter, row.w, least, title.text).text);
    }

    kado_canvas canvas = {.painter = painter,
                          .gallery = &app->gallery,
                          .run = run,
                          .rect = painter_snap(painter, rect_fit(inside, app->lesson->field)),
                          .accent = ink,
                          .vectors = shows[SHOW_VECTORS],
                          .trails = shows[SHOW_TRAILS],
                          .shapes = shows[SHOW_SHAPES],
                          .explain = shows[SHOW_EXPLAIN],
                          .handles = app->paused && dragging_is_possible(app->lesson)};
    field_draw(&canvas);
    screen->has_shapes |= canvas.has_shapes;
    screen_add_target(screen, canvas.rect, (Command){DO_FIELD, side, 0});
    if (unlabelled) { /* there was no room above the field */
        Rect corner = rect_inset(canvas.rect, 6, 6);
        corner = cut_top(&corner, WRONG_STRIP, 0);
        corner.y += titled ? 0 : 40; /* under a game's score */
        draw_badge(screen, &corner);
    }
}

void stage_draw(Screen *screen, Rect room, bool titled)
{
    int count = screen->app->lineup.count;
    double width = (room.w + GAP) / count - GAP;
    for (int side = 0; side < count; side++)
        draw_side(screen, cut_left(&room, width, GAP), side, titled);
}
