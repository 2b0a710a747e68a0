/* The controls: a row for each parameter. Each row is laid out once to measure it and, if it fits,
 * again to draw it. */
#include "parts.h"
#include "sides.h"

#include "view/slider.h"

#include <string.h>

enum { LABEL_HEIGHT = 26, TRACK_HEIGHT = 20, ROW_GAP = 4, MORE_HEIGHT = 28, CHIP_HEIGHT = 34 };

/* Lays out lines and buttons downward from the top of a column. */
typedef struct {
    Screen *screen;
    Rect column;
    bool drawing;
    double x, height; /* used so far, of the last line and of the column */
} Flow;

static Rect flow_line(Flow *flow, double height)
{
    flow->x = 0;
    flow->height += height;
    return (Rect){flow->column.x, flow->column.y + flow->height - height, flow->column.w, height};
}

static Rect flow_chip(Flow *flow, double width)
{
    width = fmin(width, flow->column.w);
    if (flow->x == 0 || flow->x + width > flow->column.w)
        flow_line(flow, CHIP_HEIGHT + BUTTON_GAP);
    flow->x += width + BUTTON_GAP;
    return (Rect){flow->column.x + flow->x - width - BUTTON_GAP,
                  flow->column.y + flow->height - CHIP_HEIGHT - BUTTON_GAP / 2.0, width,
                  CHIP_HEIGHT};
}

static void flow_button(Flow *flow, const char *label, kado_ink lit, Command command)
{
    Rect rect = flow_chip(flow, button_width(flow->screen, label));
    if (flow->drawing)
        button_draw(flow->screen, rect, label, lit, command);
}

static void flow_note(Flow *flow, kado_text note)
{
    Painter *painter = flow->screen->painter;
    Style style = {.size = SMALL_TEXT, .ink = KADO_GRAY};
    const char *text = painter_say(painter, note);
    Rect box =
        flow_line(flow, write_height(painter, flow->column.w, style, text) + (*text ? 2 : 0));
    if (flow->drawing)
        write_paragraph(painter, (Rect){box.x, box.y + 2, box.w, box.h}, style, text);
}

static Rect flow_label(Flow *flow, const char *label, const char *value)
{
    Painter *painter = flow->screen->painter;
    Rect line = flow_line(flow, LABEL_HEIGHT);
    Style right = {.align = ALIGN_RIGHT}, least = {.size = SMALL_TEXT};
    if (!flow->drawing)
        return line;
    Phrase shown =
        write_shortened(painter, line.w - write_width(painter, least, label) - 10, least, value);
    double room = fmin(write_width(painter, right, shown.text),
                       line.w - write_width(painter, least, label) - 10);
    write_line(painter, cut_right(&line, room, 8), right, shown.text);
    write_line(painter, line, (Style){0}, label);
    return line;
}

/* The ink of the side that has this value, or KADO_PAPER if none has. */
static kado_ink ink_of_value(const Comparison *comparison, int param, double value)
{
    for (int side = 0; side < comparison->count; side++)
        if (comparison->runs[side].now.values[param] == value)
            return param == comparison->compared ||
                           (comparison->count == 1 &&
                            param == param_method(comparison->runs[0].setup.lesson))
                       ? side_ink(comparison, side)
                       : KADO_GRAY;
    return KADO_PAPER;
}

static void flow_choices(Flow *flow, int index, bool with_note)
{
    Screen *screen = flow->screen;
    const View *view = screen->view;
    const kado_param *param = param_at(view->lesson, index);
    const kado_choice *chosen = choice_at(param, view_run(view)->now.values[index]);
    bool is_method = index == param_method(view->lesson);
    Phrase label = is_method ? with_key(screen, param->label, "M")
                             : text_print("%s", say(screen, param->label));
    Rect line =
        flow_label(flow, label.text, chosen ? "" : side_value(screen, view_run(view), index).text);
    if (flow->drawing && chosen && chosen->wrong && view->comparison.count == 1) {
        double used = write_width(screen->painter, (Style){0}, label.text);
        if (used + 40 <= line.w)
            badge_draw(screen, &line, used);
    }
    screen->names_method |= flow->drawing && is_method && view->comparison.count == 1;
    for (int i = 0; i < choice_count(param); i++)
        flow_button(flow, say(screen, param->choices[i].label),
                    ink_of_value(&view->comparison, index, i), (Command){DO_SET, index, i});
    if (with_note && chosen && index != view->comparison.compared)
        flow_note(flow, chosen->note);
}

static void flow_slider(Flow *flow, int index)
{
    Screen *screen = flow->screen;
    Painter *painter = screen->painter;
    const Comparison *comparison = &screen->view->comparison;
    const kado_param *param = param_at(screen->view->lesson, index);
    bool compared = index == comparison->compared;
    flow_label(flow, say(screen, param->label),
               compared ? say(screen, (kado_text){"compared", "比較中"})
                        : side_value(screen, comparison_lead(comparison), index).text);
    Rect track = rect_inset(flow_line(flow, TRACK_HEIGHT + (screen->has_touch ? 8 : 0)), 9, 0);
    if (!flow->drawing)
        return;
    screen_add_target(screen, rect_inset(track, 0, -4), (Command){DO_SLIDE, index});
    Rect bar = rect_around(rect_center(track), track.w, 5);
    paint_box(painter, bar, (kado_pen){.ink = KADO_FAINT, .round = 2.5});
    for (int side = 0; side < (compared ? comparison->count : 1); side++) {
        bar.w = track.w * slider_place(param, comparison->runs[side].now.values[index]);
        if (!compared)
            paint_box(painter, bar, (kado_pen){.ink = KADO_GRAY, .round = 2.5});
        paint_disc(painter,
                   (kado_circle){{bar.x + bar.w, rect_center(bar).y}, screen->has_touch ? 11 : 9},
                   kado_fill(compared ? side_ink(comparison, side) : KADO_BLACK));
    }
}

static void flow_swatches(Flow *flow, int index)
{
    Screen *screen = flow->screen;
    const View *view = screen->view;
    const kado_param *param = param_at(view->lesson, index);
    flow_label(flow, say(screen, param->label), side_value(screen, view_run(view), index).text);
    for (int i = 0; i < SWATCH_COUNT; i++) {
        Rect rect = flow_chip(flow, CHIP_HEIGHT);
        double value = slider_swatch(param, i);
        if (!flow->drawing)
            continue;
        button_draw(screen, rect, "", ink_of_value(&view->comparison, index, value),
                    (Command){DO_SET, index, value});
        paint_swatch(screen->painter, rect_inset(rect, 4, 4), 5, color_from_hex((uint32_t)value));
    }
}

static void flow_presets(Flow *flow)
{
    const kado_preset *presets = flow->screen->view->lesson->presets;
    for (int i = 0; i < KADO_MAX_PRESETS && presets[i].settings; i++)
        flow_button(flow,
                    with_key(flow->screen, presets[i].label, text_print("%d", i + 1).text).text,
                    KADO_PAPER, (Command){DO_PRESET, i});
}

static void flow_tool(Flow *flow, kado_text label, const char *key, bool on, Command command)
{
    flow_button(flow, with_key(flow->screen, label, key).text, on ? KADO_GRAY : KADO_PAPER,
                command);
}

static void flow_tools(Flow *flow)
{
    const Look *look = &flow->screen->view->look;
    flow_tool(flow, (kado_text){"Zoom", "拡大"}, "I", look->zoom > 1, (Command){DO_ZOOM});
    flow_tool(flow, (kado_text){"Overlay", "重ねる"}, "J", look->shows[SHOW_OVERLAY],
              (Command){DO_TOGGLE, SHOW_OVERLAY});
    if (flow->screen->has_shapes)
        flow_tool(flow, (kado_text){"Shapes", "判定の形"}, "X", look->shows[SHOW_SHAPES],
                  (Command){DO_TOGGLE, SHOW_SHAPES});
    flow_presets(flow);
}

/* The row of tools is NOT_FOUND. Returns the row's height. */
static double lay_row(Screen *screen, Rect column, int index, bool with_note, bool drawing)
{
    Flow flow = {screen, column, drawing, 0, 0};
    const kado_param *param = index == NOT_FOUND ? NULL : param_at(screen->view->lesson, index);
    if (!param) {
        flow_tools(&flow);
    } else if (choice_count(param) > 0) {
        flow_choices(&flow, index, with_note);
    } else if (param->at.type == KADO_AS_COLOR) {
        flow_swatches(&flow, index);
    } else if (param->file == KADO_PICTURE_FILE) {
        flow_label(&flow, say(screen, param->label),
                   side_value(screen, view_run(screen->view), index).text);
        flow_note(&flow, screen->has_touch
                             ? (kado_text){"Choose a PNG or JPEG with Open.",
                                           "「開く」から PNG か JPEG を選びます。"}
                             : (kado_text){"Drop a PNG or JPEG on the window.",
                                           "PNG か JPEG をウィンドウにドロップします。"});
    } else {
        flow_slider(&flow, index);
    }
    return flow.height > 0 ? flow.height + ROW_GAP : 0;
}

static double sum_of(const double heights[], int from, int to)
{
    double sum = 0;
    for (int i = from; i < to; i++)
        sum += heights[i];
    return sum;
}

static void draw_scroller(Screen *screen, Rect strip, int above, int below)
{
    const char *more = say(screen, (kado_text){"{.0} more", "ほか {.0} 項目"});
    Rect left = cut_left(&strip, (strip.w - BUTTON_GAP) / 2, BUTTON_GAP);
    if (above > 0)
        button_draw(screen, left,
                    text_print("▲ %s", number_fill(more, &KADO_NUMBERS(above), ENGLISH).text).text,
                    KADO_PAPER, (Command){DO_SCROLL, above - 1});
    if (below > 0)
        button_draw(screen, strip,
                    text_print("▼ %s", number_fill(more, &KADO_NUMBERS(below), ENGLISH).text).text,
                    KADO_PAPER, (Command){DO_SCROLL, above + 1});
}

static int list_rows(const Screen *screen, int rows[PARAM_SLOTS + 1])
{
    int count = param_rows(screen->view->lesson, rows);
    memmove(rows + 2, rows + 1, (size_t)(count - 1) * sizeof rows[0]);
    rows[1] = NOT_FOUND; /* the tools come after the first row */
    return count + 1;
}

static void draw_row(Screen *screen, Rect row, int index, bool with_note)
{
    if (index == screen->view->look.focus && index != NOT_FOUND)
        paint_box(screen->painter, (Rect){row.x - 7, row.y - 1, row.w + 14, row.h - 2},
                  (kado_pen){.ink = KADO_BLUE, .width = 2.5, .round = 8});
    lay_row(screen, row, index, with_note, true);
}

double panel_whole_height(Screen *screen, double width, int above)
{
    int rows[PARAM_SLOTS + 1] = {0}, count = list_rows(screen, rows);
    double height = 2 * GAP;
    for (int i = 0; i < count && (above == NOT_FOUND || rows[i] != above); i++)
        height += lay_row(screen, (Rect){0, 0, width - 2 * PAD, 0}, rows[i], true, false);
    return height;
}

void panel_draw_whole(Screen *screen, Rect card)
{
    int rows[PARAM_SLOTS + 1] = {0}, count = list_rows(screen, rows);
    paint_card(screen->painter, card);
    Rect column = rect_inset(card, PAD, GAP);
    for (int i = 0; i < count; i++)
        draw_row(screen, cut_top(&column, lay_row(screen, column, rows[i], true, false), 0),
                 rows[i], true);
}

void panel_draw(Screen *screen, Rect card)
{
    const Look *look = &screen->view->look;
    paint_card(screen->painter, card);
    Rect column = rect_inset(card, PAD, 8);
    int rows[PARAM_SLOTS + 1] = {0}, count = list_rows(screen, rows);

    double heights[PARAM_SLOTS + 1] = {0};
    bool notes[PARAM_SLOTS + 1] = {false};
    for (int i = 0; i < count; i++) {
        notes[i] = lay_row(screen, column, rows[i], true, false) <= column.h - MORE_HEIGHT;
        heights[i] = lay_row(screen, column, rows[i], notes[i], false);
    }
    bool scrolls = sum_of(heights, 0, count) - ROW_GAP > column.h;
    Rect scroller = scrolls ? cut_bottom(&column, MORE_HEIGHT, 0) : column;
    column.h += scrolls ? 0 : ROW_GAP;

    /* Scroll no further than the last row needs, and keep the row in focus in sight. */
    int first = int_min(look->first_row, count - 1);
    while (first > 0 && sum_of(heights, first - 1, count) <= column.h)
        first--;
    for (int i = 0; i < count && look->focus != NOT_FOUND; i++)
        if (rows[i] == look->focus)
            for (first = int_min(first, i); first < i && sum_of(heights, first, i + 1) > column.h;)
                first++;
    screen->first_row = first;
    screen->scrolling = scrolls ? card : (Rect){0};
    screen->row_height = sum_of(heights, 0, count) / count;

    int next = first;
    for (; next < count && (next == first || heights[next] <= column.h); next++) {
        Rect row = cut_top(&column, heights[next], 0);
        draw_row(screen, row, rows[next], notes[next]);
    }
    if (scrolls)
        draw_scroller(screen, scroller, first, count - next);
}

static bool is_featured(const kado_lesson *lesson, int param)
{
    bool any = false;
    for (int i = 0; i < param_count(lesson); i++)
        any |= param_at(lesson, i)->featured;
    return any ? param_at(lesson, param)->featured : param == param_method(lesson);
}

/* Returns their height. Only the first has its note. */
static double lay_featured(Screen *screen, Rect column, bool drawing)
{
    const kado_lesson *lesson = screen->view->lesson;
    double top = column.y;
    for (int i = 0; i < param_count(lesson); i++)
        if (is_featured(lesson, i))
            cut_top(&column, lay_row(screen, column, i, column.y == top, drawing), 0);
    return column.y - top;
}

double controls_height(Screen *screen, double width)
{
    double height = lay_featured(screen, (Rect){0, 0, width - 2 * PAD, 0}, false);
    return height > 0 ? height + 14 : 0;
}

void controls_draw(Screen *screen, Rect card)
{
    paint_card(screen->painter, card);
    lay_featured(screen, rect_inset(card, PAD, 8), true);
}
