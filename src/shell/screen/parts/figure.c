/* A figure for a page of text: the fields, their titles if they are compared, and any plots that
 * were asked for. It is only as tall as they need. */
#include "parts.h"

enum { WIDE_FIGURE = 560, PLOT_HEIGHT = 170, TALLEST_SINGLE = 340 };
#define PLOT_SHARE 0.48        /* of the width, beside one field */
#define NARROWEST_FIGURE 400.0 /* layout units; a narrower figure shrinks everything */

typedef struct {
    Rect stage, plots;
    Panes panes;
    double height;
} FigureLayout;

static FigureLayout lay_out(Screen *screen, Rect room)
{
    const View *view = screen->view;
    int plots = view->look.plots_asked ? plots_count(view) : 0;
    bool is_single = stage_pane_count(view) == 1, is_wide = room.w >= WIDE_FIGURE;
    bool beside = plots > 0 && is_wide && is_single;
    double under = plots > 0 && !beside ? PLOT_HEIGHT + GAP : 0;

    FigureLayout layout = {.stage = room, .panes = {.titled = !is_single}};
    if (beside)
        layout.plots = cut_right(&layout.stage, PLOT_SHARE * room.w, GAP);
    layout.stage.h = fmin(room.h - under, is_single ? TALLEST_SINGLE : INFINITY);
    layout.stage.h = fmin(layout.stage.h, stage_size(screen, layout.stage, layout.panes).y);
    if (beside)
        layout.stage.h = layout.plots.h = fmin(room.h, fmax(layout.stage.h, plots * PLOT_HEIGHT));
    else if (plots > 0)
        layout.plots = (Rect){room.x, room.y + layout.stage.h + GAP, room.w, PLOT_HEIGHT};
    layout.height = layout.stage.h + under;
    return layout;
}

double figure_unit(Viewport viewport)
{
    return fmin(viewport.density > 0 ? viewport.density : viewport.width / 720.0,
                viewport.width / NARROWEST_FIGURE);
}

double figure_height(Screen *screen, Rect room)
{
    return lay_out(screen, room).height;
}

void figure_draw(Screen *screen, Rect room)
{
    FigureLayout layout = lay_out(screen, room);
    stage_draw(screen, layout.stage, layout.panes);
    if (layout.plots.w > 0)
        plots_draw(screen, layout.plots, layout.plots.y == layout.stage.y);
}
