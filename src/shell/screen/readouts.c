/* The probes' present values. Clicking one plots it. */
#include "parts.h"

enum { ROW = 27, ROOMY_ROW = 40, TWO_COLUMNS = 480, CARD_PAD = 8 };

static bool shows_timing(const App *app)
{
    return app->lesson->timed && app->step_seconds > 0;
}

static int columns_in(const App *app, double width)
{
    return app->lineup.count == 1 && width >= TWO_COLUMNS ? 2 : 1;
}

static int lines_in(const App *app, double width)
{
    int columns = columns_in(app, width);
    return (probe_count(app->lesson) + shows_timing(app) + columns - 1) / columns +
           (app->lineup.count > 1);
}

double readouts_height(const App *app, double width)
{
    return lines_in(app, width) * ROW + 2 * CARD_PAD;
}

static Phrase shown(const kado_probe *probe, const Run *run)
{
    double value = probe_read(probe, run->state);
    bool whole =
        probe->read ? !probe->unit && value == floor(value) : probe->at.type != KADO_AS_DOUBLE;
    return number_shown(value, whole || fabs(value) >= 1e4 ? 0 : 1);
}

/* The unit is left out when there is no room for it. */
static void draw_single(Screen *screen, Rect line, const char *label, const char *number,
                        const char *unit, kado_ink ink)
{
    Painter *painter = &screen->painter;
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

/* A column for each run. With no probe, their letters. */
static void draw_compared(Screen *screen, Rect line, const kado_probe *probe, kado_ink ink)
{
    Painter *painter = &screen->painter;
    const Lineup *lineup = &screen->app->lineup;
    Style style = {.size = SMALL_TEXT, .ink = ink};
    double width = fmin(line.w * (lineup->count == 2 ? 0.32 : 0.26), 110) - 4;
    for (int side = lineup->count - 1; side >= 0; side--) {
        Style figures = {SMALL_TEXT, side_ink(lineup, side), ALIGN_RIGHT, .tabular = true};
        Phrase text = probe ? shown(probe, &lineup->runs[side])
                            : text_print("%.1s", side_letter(lineup, side));
        if (probe && write_width(painter, figures, text.text) > width)
            text = number_brief(probe_read(probe, lineup->runs[side].state));
        write_line(painter, cut_right(&line, width, 4), figures, text.text);
    }
    const char *label = probe ? say(screen, probe->label) : "";
    write_line(painter, line, style, write_shortened(painter, line.w, style, label).text);
}

void readouts_draw(Screen *screen, Rect card)
{
    const App *app = screen->app;
    int columns = columns_in(app, card.w), probes = probe_count(app->lesson);
    paint_card(&screen->painter, card);
    Rect rest = rect_inset(card, PAD, CARD_PAD), line = rest;
    double height = kado_clamp(rest.h / SDL_max(1, lines_in(app, card.w)), 20, ROOMY_ROW);
    double width = (rest.w - (columns - 1) * 2 * PAD) / columns;
    if (app->lineup.count > 1)
        draw_compared(screen, cut_top(&rest, height, 0), NULL, KADO_GRAY);

    for (int i = 0; i < probes + shows_timing(app); i++) {
        if (i % columns == 0 && rest.h < height - 1)
            return;
        if (i % columns == 0)
            line = cut_top(&rest, height, 0);
        Rect cell = cut_left(&line, width, 2 * PAD);
        if (i == probes) {
            draw_single(screen, cell, say(screen, (kado_text){"Step time", "計算時間"}),
                        number_shown(app->step_seconds * 1000, 2).text, "ms", KADO_GRAY);
            continue;
        }
        const kado_probe *probe = &app->lesson->probes[i];
        bool plotted = app->view.plots[0] == i || app->view.plots[1] == i;
        if (screen_add_target(screen, cell, (Command){DO_PLOT, i, 0}))
            paint_box(&screen->painter, rect_inset(cell, -6, 1),
                      (kado_pen){.ink = KADO_FAINT, .fade = 0.6, .round = 6});
        if (app->lineup.count > 1)
            draw_compared(screen, cell, probe, plotted ? KADO_BLACK : KADO_GRAY);
        else
            draw_single(screen, cell, say(screen, probe->label), shown(probe, app_run(app)).text,
                        probe->unit, plotted ? side_ink(&app->lineup, 0) : KADO_GRAY);
    }
}
