/* The layout: how the screen is shared out. */
#include "screen.h"

enum {
    NARROWEST_SIDE = 236, /* a column of read-outs and plots beside the field */
    WIDEST_SIDE = 700,
    NARROWEST_BESIDE_GAME = 500,
    PLOT_STRIP = 176,
    SMALLEST_PLOT = 140,
    SMALLEST_PANEL = 190,
    TALLEST_PLOT = 330,
    EXPLAIN_HEIGHT = 280,
    EXPLAIN_THREE = 380,
    EXPLAIN_ABOVE_CODE = 200
};
#define CODE_SHARE 0.56

const Target *screen_target_at(const Screen *screen, kado_vec2 pixel)
{
    kado_vec2 point = kado_scale(pixel, 1 / screen->unit);
    for (int i = screen->target_count - 1; i >= 0; i--)
        if (rect_contains(screen->targets[i].rect, point))
            return &screen->targets[i];
    return NULL;
}

/* The controls, above the explanation or else the read-outs, if those are not elsewhere. */
static void draw_column(Screen *screen, Rect column, bool with_readouts)
{
    const View *view = screen->view;
    bool panel = view->look.shows[SHOW_PANEL];
    double needed = view->comparison.count > 2 ? EXPLAIN_THREE : EXPLAIN_HEIGHT;
    /* The sums of three runs may need the whole column, unless the keys are in the panel. */
    panel &= !view->look.shows[SHOW_EXPLAIN] || view->look.focus != NOT_FOUND ||
             view->comparison.count < 3 || column.h >= needed + SMALLEST_PANEL;
    double spare = column.h - (panel ? SMALLEST_PANEL + GAP : 0);
    if (view->look.shows[SHOW_EXPLAIN]) {
        double height = panel ? needed : spare;
        explain_draw(screen, cut_bottom(&column, fmin(height, spare), GAP));
    } else if (with_readouts) {
        double height = panel ? readouts_height(view, column.w) : spare;
        readouts_draw(screen, cut_bottom(&column, fmin(height, spare), GAP));
    }
    if (panel)
        panel_draw(screen, column);
}

static void draw_side(Screen *screen, Rect side)
{
    int plots = plots_count(screen->view);
    double room = side.h - readouts_height(screen->view, side.w) - GAP;
    if (plots > 0)
        plots_draw(
            screen,
            cut_bottom(&side,
                       kado_clamp(room, plots * SMALLEST_PLOT, plots * fmax(TALLEST_PLOT, side.w)),
                       GAP),
            true);
    readouts_draw(screen, side);
}

/* The fields, with the plots beside or below them. Returns whether the read-outs found room too. */
static bool draw_fields(Screen *screen, Rect room)
{
    const View *view = screen->view;
    double beside = room.w - stage_width(view, room.h, true) - GAP;
    if (view->comparison.count == 1 && beside >= NARROWEST_SIDE) {
        Rect side = cut_right(&room, fmin(beside, WIDEST_SIDE), GAP);
        stage_draw(screen, room, true);
        draw_side(screen, side);
        return true;
    }

    kado_vec2 field = view->lesson->field;
    double card = (room.w + GAP) / view->comparison.count - GAP;
    if (view->comparison.count == 3 &&
        stage_columns(view, room) == 2) { /* the plots take the fourth place */
        stage_draw(screen, room, true);
        if (plots_count(view) > 0)
            plots_draw(screen, stage_cell(room, 2, 2, 3), true);
        return false;
    }
    /* The fields may not need all the height, and the plots can have what they leave. */
    double unused = room.h - GAP - TITLE_HEIGHT - card * field.y / field.x;
    double height = kado_clamp(unused, fmin(PLOT_STRIP, room.h * 0.32), TALLEST_PLOT);
    if (plots_count(view) > 0)
        plots_draw(screen, cut_bottom(&room, height, GAP), false);
    stage_draw(screen, room, true);
    return false;
}

static void draw_lesson(Screen *screen, Rect rest)
{
    const bool *shows = screen->view->look.shows;
    header_draw(screen, &rest);
    footer_draw(screen, &rest);
    if (shows[SHOW_CODE]) { /* code needs width, and takes the controls' place */
        Rect column = cut_right(&rest, rest.w * CODE_SHARE, GAP);
        stage_draw(screen, rest, true);
        explain_draw(screen,
                     cut_top(&column,
                             EXPLAIN_ABOVE_CODE + (screen->view->comparison.count > 2 ? 50 : 0),
                             GAP));
        code_draw(screen, column);
    } else if (shows[SHOW_PANEL] || shows[SHOW_EXPLAIN]) {
        Rect column = cut_right(&rest, kado_clamp(rest.w * 0.31, 320, 440), GAP);
        draw_column(screen, column, !draw_fields(screen, rest));
    } else {
        draw_fields(screen, rest);
    }
}

/* A game's field takes the window's whole height, if the rest fits beside it. */
static bool draw_game(Screen *screen, Rect rest)
{
    const View *view = screen->view;
    const bool *shows = view->look.shows;
    double width = stage_width(view, rest.h, false);
    if (!view->lesson->game || view->comparison.count > 1 || shows[SHOW_CODE] ||
        rest.w - width - MARGIN < NARROWEST_BESIDE_GAME || plots_count(view) > 0)
        return false;
    stage_draw(screen, cut_left(&rest, width, MARGIN), false);
    header_draw(screen, &rest);
    footer_draw(screen, &rest);
    draw_column(screen, rest, true);
    return true;
}

static void draw_notice(Screen *screen, Rect room)
{
    Painter *painter = screen->painter;
    const Notice *notice = &screen->view->notice;
    Style style = {.ink = notice->warning ? KADO_ORANGE : KADO_BLACK, .align = ALIGN_CENTER};
    const char *text = problem_in(&notice->words, painter->language);
    double width = fmin(write_width(painter, style, text) + 1, room.w - 4 * PAD);
    double height = fmin(write_height(painter, width, style, text), room.h / 2);
    Rect box = {rect_center(room).x - width / 2, room.y + room.h - 68 - height, width, height};
    paint_card(painter, rect_inset(box, -PAD - 4, -10));
    paint_box(painter, rect_inset(box, -PAD - 4, -10),
              (kado_pen){.ink = style.ink, .width = 2, .round = 10});
    write_paragraph(painter, box, style, text);
}

void screen_draw(Screen *screen, Painter *painter, const View *view, Viewport viewport)
{
    const bool *shows = view->look.shows;
    painter_begin(painter, viewport.width, viewport.height, shows[SHOW_DARK], shows[SHOW_LARGE],
                  view->look.language);
    *screen =
        (Screen){.view = view,
                 .painter = painter,
                 .unit = painter->unit,
                 .pointer = viewport.is_window ? kado_scale(viewport.pointer, 1 / painter->unit)
                                               : (kado_vec2){-1, -1},
                 .first_row = view->look.first_row};

    Rect room = rect_inset(screen->painter->screen, MARGIN, 10);
    if (shows[SHOW_HELP])
        help_draw(screen, room);
    else if (!draw_game(screen, room))
        draw_lesson(screen, room);
    if (viewport.is_window && view->notice.seconds_left > 0)
        draw_notice(screen, room);
}
