/* The probes' present values. Clicking one plots it. */
#include "parts.h"
#include "sides.h"

enum { ROW = 27, ROOMY_ROW = 40, TWO_COLUMNS = 480, CARD_PAD = 8, LABEL_WIDTH = 116 };

static bool shows_timing(const View *view)
{
    return view_times_steps(view) && view->step_seconds[0] > 0;
}

static int columns_in(const View *view, double width)
{
    return view->comparison.count == 1 && width >= TWO_COLUMNS ? 2 : 1;
}

static int lines_in(const View *view, double width)
{
    int columns = columns_in(view, width);
    return (probe_count(view->lesson) + shows_timing(view) + columns - 1) / columns +
           (view->comparison.count > 1);
}

double readouts_height(const View *view, double width)
{
    return lines_in(view, width) * ROW + 2 * CARD_PAD;
}

/* A probe, or after the last of them, the time that a step takes. */
typedef struct {
    const char *label, *unit;
    double values[MAX_SIDES];
    int decimals;
} Readout;

static Readout readout_at(Screen *screen, int index)
{
    const View *view = screen->view;
    bool timing = index == probe_count(view->lesson);
    const kado_probe *probe = &view->lesson->probes[timing ? 0 : index];
    Readout readout = {say(screen, timing ? (kado_text){"Step (ms)", "計算 (ms)"} : probe->label),
                       timing ? NULL : probe->unit,
                       {0},
                       0};
    for (int side = 0; side < view->comparison.count; side++) {
        double value = timing ? 1000 * view->step_seconds[side]
                              : probe_read(probe, view->comparison.runs[side].state);
        bool whole = probe->read
                         ? !probe->unit && value == floor(value)
                         : probe->at.type != KADO_AS_DOUBLE && probe->at.type != KADO_AS_FLOAT;
        readout.values[side] = value;
        readout.decimals = int_max(readout.decimals, timing                        ? 2
                                                     : whole || fabs(value) >= 1e4 ? 0
                                                                                   : 1);
    }
    return readout;
}

/* The unit is left out when there is no room for it. */
static void draw_single(Screen *screen, Rect line, const Readout *readout, kado_ink ink)
{
    Phrase digits = number_shown(readout->values[0], readout->decimals);
    const char *label = readout->label, *unit = readout->unit, *number = digits.text;
    Painter *painter = screen->painter;
    Style figures = {.align = ALIGN_RIGHT, .tabular = true},
          small = {.size = SMALL_TEXT, .ink = KADO_GRAY};
    double label_width = write_width(painter, small, label) + 8,
           width = write_width(painter, figures, number);
    double unit_width = unit ? write_width(painter, small, unit) : 0;
    if (unit && label_width + width + unit_width + 6 <= line.w)
        write_line(painter, cut_right(&line, unit_width, 6), small, unit);
    write_line(painter, cut_right(&line, fmin(width, line.w - label_width), 6), figures, number);
    write_line(painter, line, (Style){.size = 17, .ink = ink}, label);
}

/* A column for each run. With no read-out, their letters. */
static void draw_compared(Screen *screen, Rect line, const Readout *readout, kado_ink ink)
{
    Painter *painter = screen->painter;
    const Comparison *comparison = &screen->view->comparison;
    double width = fmin((line.w - LABEL_WIDTH) / comparison->count, 110) - 4;
    for (int side = comparison->count - 1; side >= 0; side--) {
        Style figures = {SMALL_TEXT, side_ink(comparison, side), ALIGN_RIGHT, .tabular = true};
        Phrase text = readout ? number_shown(readout->values[side], readout->decimals)
                              : text_print("%.3s", side_letter(comparison, side));
        if (readout && write_width(painter, figures, text.text) > width)
            text = number_brief(readout->values[side]);
        if (readout && write_width(painter, figures, text.text) > width)
            figures.tabular = false;
        write_line(painter, cut_right(&line, width, 4), figures, text.text);
    }
    if (readout)
        write_line(painter, line, (Style){.size = SMALL_TEXT, .ink = ink}, readout->label);
}

void readouts_draw(Screen *screen, Rect card)
{
    const View *view = screen->view;
    int columns = columns_in(view, card.w), probes = probe_count(view->lesson);
    paint_card(screen->painter, card);
    Rect rest = rect_inset(card, PAD, CARD_PAD), line = rest;
    double height = kado_clamp(rest.h / int_max(1, lines_in(view, card.w)), 20, ROOMY_ROW);
    double width = (rest.w - (columns - 1) * 2 * PAD) / columns;
    if (view->comparison.count > 1)
        draw_compared(screen, cut_top(&rest, height, 0), NULL, KADO_GRAY);

    for (int i = 0; i < probes + shows_timing(view); i++) {
        if (i % columns == 0 && rest.h < height - 1)
            return;
        if (i % columns == 0)
            line = cut_top(&rest, height, 0);
        Rect cell = cut_left(&line, width, 2 * PAD);
        Readout readout = readout_at(screen, i);
        bool plotted = view->look.plots[0] == i || view->look.plots[1] == i;
        if (i < probes && screen_add_target(screen, cell, (Command){DO_PLOT, i}))
            paint_box(screen->painter, rect_inset(cell, -6, 1),
                      (kado_pen){.ink = KADO_FAINT, .fade = 0.6, .round = 6});
        if (view->comparison.count > 1)
            draw_compared(screen, cell, &readout, plotted ? KADO_BLACK : KADO_GRAY);
        else
            draw_single(screen, cell, &readout,
                        plotted ? side_ink(&view->comparison, 0) : KADO_GRAY);
    }
}
