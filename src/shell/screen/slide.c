#include "slide.h"

#include "parts/parts.h"

#define PLOT_WIDTH 0.46 /* of the room's */
#define CALCULATIONS_WIDTH 0.39
#define ASIDE_HEIGHT 0.42

/* On paper, where SMALL_TEXT is 9 pt. */
enum { PAGE_WIDTH = 900, LONE_WIDTH = 440, COMPARED_WIDTH = 340, FIELD_HEIGHT = 300 };
enum { PRINTED_ASIDE = 340, CODE_HEIGHT = 520 };

static bool has_plots(const View *view)
{
    return view->look.plots_asked && plots_count(view) > 0;
}

static bool has_calculations(const View *view, Panes panes)
{
    return view->look.shows[SHOW_EXPLAIN] && !panes.explained;
}

bool slide_has_aside(const View *view, Rect room)
{
    return view->slide.count > 0 && !view->look.shows[SHOW_PANEL] && room.w > room.h &&
           (has_plots(view) || has_calculations(view, stage_panes_in(view, room.w)));
}

static kado_vec2 field_in(Screen *screen, Rect room)
{
    return stage_field_size(screen, room, stage_panes_in(screen->view, room.w));
}

/* Beside the fields or under them, whichever leaves them larger. It has all that they do not need.
 */
static Rect cut_aside(Screen *screen, Rect *room)
{
    const View *view = screen->view;
    bool is_printed = view->slide.is_printed;
    Rect left = *room, above = *room;
    cut_right(&left,
              is_printed ? PRINTED_ASIDE
                         : (has_plots(view) ? PLOT_WIDTH : CALCULATIONS_WIDTH) * room->w,
              GAP);
    cut_bottom(&above, ASIDE_HEIGHT * room->h, GAP);
    bool is_under = !is_printed && field_in(screen, above).x > field_in(screen, left).x;
    Rect stage = is_under ? above : left;
    kado_vec2 needed = view->look.zoom > 1
                           ? (kado_vec2){stage.w, stage.h}
                           : stage_size(screen, stage, stage_panes_in(view, stage.w));
    return is_under ? cut_bottom(room, room->h - needed.y - GAP, GAP)
                    : cut_right(room, room->w - needed.x - GAP, GAP);
}

void slide_draw_with_aside(Screen *screen, Rect room)
{
    const View *view = screen->view;
    Rect aside = cut_aside(screen, &room);
    Panes panes = stage_panes_in(view, room.w);
    stage_draw(screen, room, panes);
    bool is_tall = aside.w < 2 * aside.h;
    if (has_calculations(view, panes))
        explain_draw(screen, !has_plots(view) ? aside
                             : is_tall        ? cut_top(&aside, aside.h / 2, GAP)
                                              : cut_left(&aside, aside.w / 2, GAP));
    if (has_plots(view))
        plots_draw(screen, aside, is_tall);
}

kado_vec2 slide_printed_size(Screen *screen)
{
    const View *view = screen->view;
    const bool *shows = view->look.shows;
    if (shows[SHOW_CODE] || shows[SHOW_PANEL])
        return (kado_vec2){PAGE_WIDTH, CODE_HEIGHT};
    int count = stage_pane_count(view);
    bool is_bare = view_is_bare(view);
    double aside =
        !is_bare && slide_has_aside(view, (Rect){.w = PAGE_WIDTH}) ? PRINTED_ASIDE + GAP : 0;
    double width = count == 1            ? LONE_WIDTH
                   : shows[SHOW_EXPLAIN] ? PAGE_WIDTH
                                         : count * COMPARED_WIDTH;
    width = fmin(width, PAGE_WIDTH - aside);
    Panes panes = is_bare ? (Panes){.titled = count > 1} : stage_panes_in(view, width);
    double height = FIELD_HEIGHT + panes.titled * TITLE_HEIGHT +
                    panes.explained * calculations_height(width / count);
    kado_vec2 stage = stage_size(screen, (Rect){0, 0, width, height}, panes);
    if (panes.titled && !is_bare) /* the titles need the width, even if the fields do not */
        stage.x = count == 1 ? fmax(stage.x, COMPARED_WIDTH) : width;
    return (kado_vec2){stage.x + aside, aside > 0 ? fmax(stage.y, FIELD_HEIGHT) : stage.y};
}
