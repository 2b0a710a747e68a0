/* The layout: how the screen is shared out. The fields come first. */
#include "screen.h"

#include "parts/parts.h"
#include "phone.h"
#include "slide.h"

enum {
    MARGIN = 8,
    FIGURE_MARGIN = 6,
    NARROWEST_SIDE = 264, /* the column beside the fields */
    WIDEST_CONTROLS = 440,
    TWO_COLUMNS = 590,
    NARROWEST_PANEL = 300,
    SMALLEST_PLOT = 140,
    SMALLEST_PANEL = 190,
    PHONE_FIELD = 360, /* beside a phone's bars */
    PHONE = 600        /* the host's points, across the shorter side */
};

/* What a column that nobody has asked for must leave to the fields. */
#define SINGLE_HEIGHT 0.8   /* of the screen's */
#define COMPARED_AREA 0.45  /* likewise */
#define EXPLAINED_AREA 0.36 /* with calculations under them */
#define CODE_SHARE 0.56
#define ZOOMED_CODE_SHARE 0.66 /* beside a zoomed field, which has no shape to keep */

const Target *screen_target_at(const Screen *screen, kado_vec2 pixel)
{
    kado_vec2 point = kado_scale(pixel, 1 / screen->unit);
    for (int i = screen->target_count - 1; i >= 0; i--)
        if (rect_contains(screen->targets[i].rect, point))
            return &screen->targets[i];
    return NULL;
}

/* What goes in the column beside the fields, or under them on an upright screen. */
typedef struct {
    bool panel, explanation, plots; /* these have been asked for */
    bool first_look;                /* and this fills what they leave */
} Side;

static Side side_of(const View *view, Panes panes)
{
    const bool *shows = view->look.shows;
    return (Side){shows[SHOW_PANEL], shows[SHOW_EXPLAIN] && !panes.explained,
                  view->look.plots_asked && plots_count(view) > 0,
                  !shows[SHOW_PANEL] && view->slide.count == 0};
}

/* Even if nobody has asked for them. */
static bool offers_plots(const View *view, Side side)
{
    return side.plots || (plots_count(view) > 0 &&
                          (side.panel || (side.first_look && plots_make_the_point(view))));
}

static bool is_asked_for(Side side)
{
    return side.panel || side.explanation || side.plots;
}

/* All the controls, above one other thing. */
static void draw_panel_column(Screen *screen, Rect column, Side side)
{
    double spare = column.h - SMALLEST_PANEL - GAP;
    double readouts = fmin(readouts_height(screen->view, column.w), spare);
    double plots = plots_count(screen->view) * SMALLEST_PLOT;
    if (side.explanation && spare >= 0.75 * explain_height(screen, column.w))
        explain_draw(screen,
                     cut_bottom(&column, fmin(explain_height(screen, column.w), spare), GAP));
    else if (side.plots && spare >= plots)
        plots_draw(screen, cut_bottom(&column, fmax(plots, column.h * 0.4), GAP), true);
    else if (readouts >= SMALLEST_PLOT / 2.0)
        readouts_draw(screen, cut_bottom(&column, readouts, GAP));
    panel_draw(screen, column);
}

static void draw_advice(Screen *screen, Rect room)
{
    Style style = {.size = room.w > 380 ? 20 : BODY_TEXT, .ink = KADO_GRAY};
    Phrase advice = advice_of(screen);
    Rect inside = rect_inset(room, PAD, GAP);
    if (write_height(screen->painter, inside.w, style, advice.text) <= inside.h)
        write_paragraph(screen->painter, inside, style, advice.text);
}

static void draw_column(Screen *screen, Rect column, Side side)
{
    const View *view = screen->view;
    double explanation = side.explanation ? explain_height(screen, column.w) + GAP : 0;
    double plots = plots_count(view) * (SMALLEST_PLOT + GAP);
    double controls = controls_height(screen, column.w);
    bool crowded = side.explanation && view->comparison.count > 1; /* their titles are controls */
    if (side.first_look && !crowded && controls > 0 &&
        controls + explanation + side.plots * plots <= column.h)
        controls_draw(screen, cut_top(&column, controls, GAP));

    bool with_plots =
        offers_plots(view, side) && (side.plots ? 0.75 : 1) * explanation + plots <= column.h + GAP;
    if (side.explanation)
        explain_draw(screen,
                     cut_top(&column,
                             with_plots ? fmin(explanation - GAP, column.h - plots) : column.h,
                             GAP));
    double readouts = readouts_height(view, column.w);
    if (view_times_steps(view) && side.first_look && column.w >= NARROWEST_PANEL &&
        readouts + with_plots * plots <= column.h)
        readouts_draw(screen, cut_top(&column, readouts, GAP));
    if (with_plots)
        plots_draw(screen,
                   cut_top(&column, fmin(column.h, plots_count(view) * 1.1 * column.w), GAP), true);
    if (side.first_look)
        draw_advice(screen, column);
}

static bool has_more_than_controls(const View *view, Side side)
{
    return side.explanation || offers_plots(view, side);
}

static void draw_side(Screen *screen, Rect room, Side side)
{
    if (side.panel && room.w >= TWO_COLUMNS && has_more_than_controls(screen->view, side)) {
        draw_panel_column(screen, cut_right(&room, (room.w - GAP) / 2, GAP), (Side){.panel = true});
        draw_column(screen, room, side);
    } else if (side.panel) {
        draw_panel_column(screen, room, side);
    } else {
        draw_column(screen, room, side);
    }
}

static bool leaves_enough(Screen *screen, Rect room, Panes panes)
{
    Rect whole = screen->painter->screen;
    kado_vec2 field = stage_field_size(screen, room, panes);
    int count = stage_pane_count(screen->view);
    if (count == 1)
        return field.y >= SINGLE_HEIGHT * whole.h;
    return plots_make_the_point(screen->view) &&
           count * field.x * field.y >=
               (panes.explained ? EXPLAINED_AREA : COMPARED_AREA) * whole.w * whole.h;
}

static void draw_sideways(Screen *screen, Rect room)
{
    const View *view = screen->view;
    double least = view->look.shows[SHOW_PANEL] ? NARROWEST_PANEL : NARROWEST_SIDE;
    Rect narrowed = {room.x, room.y, room.w - least - GAP, room.h};
    bool has_side = is_asked_for(side_of(view, (Panes){.explained = true}));
    Panes panes = stage_panes_in(view, has_side ? narrowed.w : room.w);
    Side side = side_of(view, panes);
    if (!is_asked_for(side) && !(side.first_look && leaves_enough(screen, narrowed, panes))) {
        stage_draw(screen, room, panes);
        return;
    }
    double width = fmax(least, room.w - stage_size(screen, room, panes).x - GAP);
    if (panes.titled &&
        stage_pane_count(view) > 1) /* words need the width more than a column does */
        width = fmin(width, fmax(least, room.w * 0.3));
    if (!has_more_than_controls(view, side) && width > WIDEST_CONTROLS) {
        room = rect_inset(room, (width - WIDEST_CONTROLS) / 2, 0);
        width = WIDEST_CONTROLS;
    }
    Rect column = cut_right(&room, width, GAP);
    stage_draw(screen, room, panes);
    draw_side(screen, column, side);
}

/* The most that the stage may have, with the side under it. */
static Rect above_side(Screen *screen, Rect room, Side side)
{
    double needed = side.panel ? room.h
                    : side.explanation
                        ? explain_height(screen, room.w) + GAP
                        : side.plots * plots_count(screen->view) * (SMALLEST_PLOT + GAP);
    room.h = fmax(room.h - needed, 0.45 * room.h);
    return room;
}

static void draw_upright(Screen *screen, Rect room)
{
    Panes panes = stage_panes_in(screen->view, room.w);
    Side side = side_of(screen->view, panes);
    double height = stage_size(screen, above_side(screen, room, side), panes).y;
    stage_draw(screen, cut_top(&room, height, GAP), panes);
    if (room.h > 0)
        draw_side(screen, room, side);
}

/* A wide field may be larger above the side than beside it. */
static bool is_better_upright(Screen *screen, Rect room)
{
    Panes panes = stage_panes_in(screen->view, room.w);
    Side side = side_of(screen->view, panes);
    Rect narrowed = {room.x, room.y, room.w - NARROWEST_SIDE - GAP, room.h};
    kado_vec2 above = stage_field_size(screen, above_side(screen, room, side), panes);
    if (room.w < room.h || stage_pane_count(screen->view) > 1)
        return room.w < room.h;
    return above.x > stage_field_size(screen, narrowed, panes).x &&
           (is_asked_for(side) || above.y + controls_height(screen, room.w) + 2 * GAP <= room.h);
}

/* Code needs width: beside one field, or under each of several. */
static void draw_with_code(Screen *screen, Rect room)
{
    bool abreast = stage_pane_count(screen->view) > 1 && room.w > room.h;
    double share = screen->view->look.zoom > 1 ? ZOOMED_CODE_SHARE : CODE_SHARE;
    Rect code = abreast || room.w < room.h ? cut_bottom(&room, room.h * CODE_SHARE, GAP)
                                           : cut_right(&room, room.w * share, GAP);
    stage_draw(screen, room, (Panes){.titled = abreast});
    code_draw(screen, code, abreast);
}

static void draw_between_bars(Screen *screen, Rect room)
{
    const bool *shows = screen->view->look.shows;
    if (view_is_bare(screen->view)) {
        paint_card(screen->painter, room);
        stage_draw_bare(screen, rect_inset(room, 4, 4));
    } else if (shows[SHOW_CODE])
        draw_with_code(screen, room);
    else if (slide_has_aside(screen->view, room))
        slide_draw_with_aside(screen, room);
    else if (is_better_upright(screen, room))
        draw_upright(screen, room);
    else
        draw_sideways(screen, room);
}

static void draw_lesson(Screen *screen, Rect room)
{
    const bool *shows = screen->view->look.shows;
    if (screen->view->slide.overview.is_open && !shows[SHOW_HELP]) {
        overview_draw(screen, room);
        return;
    }
    if (screen->is_phone && !shows[SHOW_HELP] && !board_is_used(screen->view)) {
        phone_draw(screen, room);
        return;
    }
    header_draw(screen, header_cut(screen, &room));
    if (shows[SHOW_HELP]) {
        help_draw(screen, room);
        return;
    }
    Rect footer = footer_cut(screen, &room);
    if (board_is_used(screen->view))
        board_draw(screen, &room);
    if (view_has_scene(screen->view))
        draw_between_bars(screen, room);
    footer_draw(screen, footer);
}

static void draw_notice(Screen *screen, Rect room, const char *text, kado_ink ink)
{
    Painter *painter = screen->painter;
    Style style = {.ink = ink, .align = ALIGN_CENTER};
    double width = fmin(write_width(painter, style, text) + 1, room.w - 4 * PAD);
    double height = fmin(write_height(painter, width, style, text), room.h / 2);
    Rect box = {rect_center(room).x - width / 2, room.y + room.h - 68 - height, width, height};
    paint_card(painter, rect_inset(box, -PAD - 4, -10));
    paint_box(painter, rect_inset(box, -PAD - 4, -10),
              (kado_pen){.ink = ink, .width = 2, .round = 10});
    write_paragraph(painter, box, style, text);
}

bool screen_fit_phone(Painter *painter, Viewport viewport)
{
    bool is_phone = int_min(viewport.width, viewport.height) < PHONE * viewport.density;
    double least = PHONE_BARS + 2 * MARGIN + (viewport.width > viewport.height) * PHONE_FIELD;
    if (is_phone)
        painter_set_unit(painter, fmin(0.9 * viewport.density, viewport.width / least));
    return is_phone;
}

/* Starts the painter's frame, and returns the room in it. */
static Rect begin_figure(Screen *screen, Painter *painter, const View *view, Viewport viewport)
{
    painter_begin(painter, viewport.width, viewport.height, view->look.shows[SHOW_DARK], false,
                  view->look.language);
    painter_set_unit(painter, figure_unit(viewport));
    *screen = (Screen){view,     painter,           painter->unit,
                       {-1, -1}, .is_figure = true, .has_touch = viewport.has_touch};
    return rect_inset(painter->screen, FIGURE_MARGIN, FIGURE_MARGIN);
}

int screen_figure_height(Painter *painter, const View *view, Viewport viewport)
{
    Screen screen;
    double height = figure_height(&screen, begin_figure(&screen, painter, view, viewport));
    return int_min(viewport.height, (int)ceil((height + 2 * FIGURE_MARGIN) * screen.unit));
}

void screen_print(Painter *painter, const View *view)
{
    Screen screen = {view, painter, PRINTED_UNIT, {-1, -1}};
    painter_begin(painter, 1, 1, false, false, view->look.language);
    painter_set_unit(painter, PRINTED_UNIT);
    kado_vec2 size = kado_scale(slide_printed_size(&screen), PRINTED_UNIT);
    painter_begin(painter, (int)ceil(size.x), (int)ceil(size.y), false, false, view->look.language);
    painter_set_unit(painter, PRINTED_UNIT);
    paint_box(painter, rect_inset(painter->screen, -8, -8), kado_fill(KADO_PAPER));
    if (view_is_all_game(view))
        play_draw(&screen);
    else if (view_is_bare(view))
        stage_draw_bare(&screen, painter->screen);
    else
        draw_between_bars(&screen, painter->screen);
}

void screen_draw(Screen *screen, Painter *painter, const View *view, Viewport viewport)
{
    if (view->look.shows[SHOW_FIGURE]) {
        figure_draw(screen, begin_figure(screen, painter, view, viewport));
        return;
    }
    const bool *shows = view->look.shows;
    painter_begin(painter, viewport.width, viewport.height, shows[SHOW_DARK], shows[SHOW_LARGE],
                  view->look.language);
    bool is_phone = screen_fit_phone(painter, viewport);
    *screen = (Screen){.view = view,
                       .painter = painter,
                       .unit = painter->unit,
                       .pointer = {-1, -1},
                       .is_phone = is_phone,
                       .has_touch = viewport.has_touch,
                       .first_row = view->look.first_row};
    if (viewport.is_window)
        screen->pointer = kado_scale(viewport.pointer, 1 / painter->unit);

    Rect room = rect_inset(painter->screen, MARGIN, MARGIN - 2);
    if (view_is_all_game(view))
        play_draw(screen);
    else if (shows[SHOW_BARE] && !shows[SHOW_HELP] && view->slide.count == 0) {
        paint_box(painter, rect_inset(painter->screen, -8, -8), kado_fill(KADO_PAPER));
        stage_draw_bare(screen, room);
    } else
        draw_lesson(screen, room);
    if (viewport.is_window && view->notice.seconds_left > 0)
        draw_notice(screen, room, problem_in(&view->notice.words, painter->language),
                    view->notice.warning ? KADO_ORANGE : KADO_BLACK);
}
