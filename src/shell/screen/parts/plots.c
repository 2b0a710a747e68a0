/* Plots of probes against time, and a lesson's own chart. */
#include "axes.h"
#include "parts.h"
#include "sides.h"

#define PLOT_SECONDS 10.0
enum { MOST_POINTS = 600, LABELS_BESIDE = 480, LABEL_WIDTH = 126, SLIDE_TYPE = 22 };

/* One run's probe over the plot's span, up to the present. */
typedef struct {
    kado_vec2 points[MOST_POINTS + 2];
    int count;
} Curve;

int plots_count(const View *view)
{
    int count = view->lesson->chart != NULL;
    for (int i = 0; i < KADO_MAX_PLOTS; i++)
        count += view->look.plots[i] != NOT_FOUND;
    return int_min(count, KADO_MAX_PLOTS);
}

bool plots_make_the_point(const View *view)
{
    int first = view->look.plots[0];
    return view->lesson->chart || (first != NOT_FOUND && view->lesson->probes[first].percent);
}

/* Of the numbers. A room must read them. */
static double type_size(const Screen *screen)
{
    const SlideView *slide = &screen->view->slide;
    return slide->count > 0 && !slide->is_printed && !screen->is_phone ? SLIDE_TYPE : SMALL_TEXT;
}

/* In seconds. On a slide the curve reaches the right edge at the last stop. */
static double span_of(const View *view)
{
    const Run *run = comparison_lead(&view->comparison);
    double last = (double)view->slide.last_step * run_dt(run);
    return last > 0 ? fmin(PLOT_SECONDS, fmax(last, run->now.time)) : PLOT_SECONDS;
}

static double label_width(const Screen *screen)
{
    return LABEL_WIDTH * type_size(screen) / SMALL_TEXT;
}

static bool in_percent(const Comparison *comparison, int probe)
{
    bool percent = comparison->runs[0].setup.lesson->probes[probe].percent;
    for (int side = 0; side < comparison->count; side++)
        percent &= comparison->runs[side].first_probes[probe] > 0;
    return percent;
}

static void trace(Curve *curve, const Run *run, int probe, double from, double scale)
{
    /* Whole multiples of the stride, so that the same steps are picked as the plot scrolls. */
    int64_t stride = 1 + (int64_t)(PLOT_SECONDS / run_dt(run) / MOST_POINTS - 1e-9);
    curve->count = 0;
    for (int64_t step = run->now.step; curve->count < COUNT_OF(curve->points) && step >= 0;
         step = step > 0 ? (step - 1) / stride * stride : -1) {
        const Sample *sample = history_sample(&run->history, step);
        if (!sample || sample->time < from - 1e-9)
            return;
        if (isfinite(sample->probes[probe]))
            curve->points[curve->count++] =
                (kado_vec2){sample->time, sample->probes[probe] * scale};
    }
}

/* The present values, at the curves' ends but never on top of each other. */
static void label_ends(Screen *screen, const Axes *axes, const Curve curves[], bool percent)
{
    const Comparison *comparison = &screen->view->comparison;
    Painter *painter = screen->painter;
    for (int side = 0; side < comparison->count && curves[side].count > 0; side++) {
        double value = curves[side].points[0].y, top = axes->rect.y - 9,
               bottom = top + axes->rect.h;
        Style style = {
            .size = type_size(screen) + 1, .ink = side_ink(comparison, side), .tabular = true};
        Phrase text =
            text_print("%s%s%s", side_letter(comparison, side),
                       (fabs(value) < 1e3 ? number_shown(value, 1) : number_brief(value)).text,
                       percent ? "%" : "");
        Rect box = {axes->rect.x + axes->rect.w + 10, 0, label_width(screen) - 10, style.size + 1};
        for (int nudge = 0; nudge < 80; nudge++) {
            box.y = kado_clamp(axes_place(axes, curves[side].points[0]).y - 9 +
                                   (nudge % 2 ? nudge : -nudge),
                               top, bottom);
            if (painter_is_clear(painter, box)) {
                write_line(painter, box, style, text.text);
                break;
            }
        }
    }
}

static kado_aabb range_of(const Curve curves[], int count, double from, double span, bool percent)
{
    double low = percent ? 100 : INFINITY, high = percent ? 100 : -INFINITY;
    for (int side = 0; side < count; side++)
        for (int i = 0; i < curves[side].count; i++) {
            low = fmin(low, curves[side].points[i].y);
            high = fmax(high, curves[side].points[i].y);
        }
    if (low > high)
        low = high = 0;
    double least = fmax(1, 0.01 * fabs(high)); /* a flat line is not magnified into noise */
    if (high - low < least) {
        low -= least;
        high += least;
    }
    return (kado_aabb){{from, low}, {from + span, high}};
}

static void draw_probe(Screen *screen, Rect card, int index)
{
    Painter *painter = screen->painter;
    const Comparison *comparison = &screen->view->comparison;
    const kado_probe *probe = &screen->view->lesson->probes[index];
    bool percent = in_percent(comparison, index);
    const char *unit =
        percent ? say(screen, (kado_text){"% of start", "初めの値の %"}) : probe->unit;
    Phrase title =
        text_print(unit ? "%s (%s)" : "%s%s", say(screen, probe->label), unit ? unit : "");
    if (write_width(painter, (Style){.size = SMALL_TEXT}, title.text) > card.w - 2 * PAD)
        title = text_print(percent ? "%s (%%)" : "%s", say(screen, probe->label));
    Rect room = card_draw(screen, card, title.text);

    double now = comparison_lead(comparison)->now.time, from = fmax(0, now - PLOT_SECONDS);
    Curve curves[MAX_SIDES] = {{.count = 0}};
    for (int side = 0; side < comparison->count; side++)
        trace(&curves[side], &comparison->runs[side], index, from,
              percent ? 100 / comparison->runs[side].first_probes[index] : 1);
    bool labelled = card.w >= LABELS_BESIDE * type_size(screen) / SMALL_TEXT;
    if (labelled)
        cut_right(&room, label_width(screen), -PAD / 2.0);
    Axes axes = axes_draw(painter, room,
                          range_of(curves, comparison->count, from, span_of(screen->view), percent),
                          " s", type_size(screen));

    kado_vec2 cursor = axes_place(&axes, (kado_vec2){now, axes.range.max.y});
    paint_line(painter, cursor, (kado_vec2){cursor.x, cursor.y + axes.rect.h},
               kado_stroke(KADO_GRAY, 1));
    for (int side = 0; side < comparison->count; side++) {
        const kado_vec2 *points = curves[side].points;
        kado_ink ink = side_ink(comparison, side);
        for (int i = 1; i < curves[side].count; i++)
            paint_line(painter, axes_place(&axes, points[i - 1]), axes_place(&axes, points[i]),
                       kado_stroke(ink, 2.8));
        if (curves[side].count > 0)
            paint_disc(painter, (kado_circle){axes_place(&axes, points[0]), 4.5}, kado_fill(ink));
    }
    if (labelled)
        label_ends(screen, &axes, curves, percent);
}

static kado_vec2 chart_point(const Axes *axes, double i, double y)
{
    return axes_place(
        axes, (kado_vec2){axes->range.max.x * i / KADO_CHART_POINTS, fmin(y, axes->range.max.y)});
}

static void draw_chart(Screen *screen, Rect card)
{
    Painter *painter = screen->painter;
    const Comparison *comparison = &screen->view->comparison;
    kado_chart charts[MAX_SIDES] = {{.x_max = 0}};
    for (int side = 0; side < comparison->count; side++)
        charts[side] = screen->view->lesson->chart(comparison->runs[side].state,
                                                   run_dt(&comparison->runs[side]));
    const kado_chart *chart = &charts[0];
    Rect room = card_draw(screen, card, say(screen, chart->title));
    write_line(painter, cut_bottom(&room, 26, -6),
               (Style){.size = type_size(screen), .ink = KADO_GRAY, .align = ALIGN_RIGHT},
               say(screen, chart->x_label));
    if (!(chart->x_max > 0 && chart->y_max > 0))
        return;
    Axes axes = axes_draw(painter, room, (kado_aabb){{0, 0}, {chart->x_max, chart->y_max}}, "",
                          type_size(screen));

    for (int i = 0; i < KADO_CHART_POINTS; i++)
        for (int side = 0; side < comparison->count; side++) {
            double share = 0.9 / comparison->count;
            kado_vec2 top = chart_point(&axes, i + side * share, charts[side].bars[i]);
            kado_vec2 foot = chart_point(&axes, i + (side + 1) * share, 0);
            paint_box(painter, (Rect){top.x, top.y - 1, foot.x - top.x, foot.y - top.y + 2},
                      kado_tint(side_ink(comparison, side), 0.8));
        }
    for (int i = 1; i < KADO_CHART_POINTS; i++)
        if (chart->theory[i - 1] + chart->theory[i] > 0)
            paint_line(painter, chart_point(&axes, i - 0.5, chart->theory[i - 1]),
                       chart_point(&axes, i + 0.5, chart->theory[i]), kado_stroke(KADO_BLACK, 2.2));
    kado_vec2 marker = axes_place(&axes, (kado_vec2){chart->marker, 0});
    if (chart->marker > 0 && chart->marker <= chart->x_max)
        paint_line(painter, marker, (kado_vec2){marker.x, axes.rect.y}, kado_dashes(KADO_BLACK));
}

void plots_draw(Screen *screen, Rect room, bool stacked)
{
    const View *view = screen->view;
    int count = plots_count(view), slot = 0;
    double size = ((stacked ? room.h : room.w) + GAP) / count - GAP;
    for (int i = 0; i < count; i++) {
        Rect card = stacked ? cut_top(&room, size, GAP) : cut_left(&room, size, GAP);
        if (i == 0 && view->lesson->chart) {
            draw_chart(screen, card);
            continue;
        }
        while (view->look.plots[slot] == NOT_FOUND)
            slot++;
        draw_probe(screen, card, view->look.plots[slot++]);
    }
}
