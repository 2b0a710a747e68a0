#include "figure.h"

#include "number.h"

enum { SIDE_MARGIN = 44, TOP_MARGIN = 28, TICK = 5, MOST_SPOTS = 2048, SPOT_SPACING = 7 };
enum { BEARINGS = 16, RING_SPACING = 5, RINGS = 20 };

/* Points along all that has been drawn, for labels to keep clear of. */
typedef struct {
    kado_vec2 at[MOST_SPOTS];
    int count;
} Spots;

static bool is_round(MarkShape shape)
{
    return shape <= WORDS;
}

static Rect bounds_of(const Question *q)
{
    kado_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (const FigureMark *m = q->marks; m < q->marks + q->mark_count; m++) {
        double r = is_round(m->shape) ? m->x2 : 0;
        kado_vec2 end = is_round(m->shape) ? (kado_vec2){m->x, m->y} : (kado_vec2){m->x2, m->y2};
        low = (kado_vec2){fmin(low.x, fmin(m->x, end.x) - r), fmin(low.y, fmin(m->y, end.y) - r)};
        high =
            (kado_vec2){fmax(high.x, fmax(m->x, end.x) + r), fmax(high.y, fmax(m->y, end.y) + r)};
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static FigureMark fitted(FigureMark m, Rect bounds)
{
    double scale = fmin((FIGURE_WIDTH - 2 * SIDE_MARGIN) / fmax(bounds.w, 1),
                        (FIGURE_HEIGHT - 2 * TOP_MARGIN) / fmax(bounds.h, 1));
    double left = FIGURE_WIDTH / 2.0 - (bounds.x + bounds.w / 2) * scale;
    double top = FIGURE_HEIGHT / 2.0 - (bounds.y + bounds.h / 2) * scale;
    m.x = left + m.x * scale;
    m.y = top + m.y * scale;
    m.x2 = (is_round(m.shape) ? 0 : left) + m.x2 * scale;
    m.y2 = top + m.y2 * scale;
    return m;
}

static kado_vec2 bearing(double turns)
{
    double angle = turns * 2 * acos(-1);
    return (kado_vec2){sin(angle), -cos(angle)};
}

static void spot_line(Spots *spots, kado_vec2 from, kado_vec2 to)
{
    int parts = 1 + (int)(kado_distance(from, to) / SPOT_SPACING);
    for (int i = 0; i <= parts && spots->count < MOST_SPOTS; i++)
        spots->at[spots->count++] = kado_add_scaled(from, kado_sub(to, from), (double)i / parts);
}

static void paint_round(Painter *painter, Spots *spots, FigureMark m)
{
    kado_circle disc = {{m.x, m.y}, m.shape == POINT ? 3.5 : m.x2};
    if (m.shape == BALL)
        paint_disc(painter, disc, (kado_pen){.ink = KADO_BLUE, .fade = 0.85});
    paint_disc(painter, disc,
               (kado_pen){m.shape == GHOST ? KADO_GRAY : KADO_BLACK, m.shape == POINT ? 0 : 2});
    for (int i = 0; i < BEARINGS; i++)
        spot_line(spots, kado_add_scaled(disc.center, bearing((double)i / BEARINGS), disc.radius),
                  kado_add_scaled(disc.center, bearing((i + 1.0) / BEARINGS), disc.radius));
}

static void paint_block(Painter *painter, Spots *spots, FigureMark m)
{
    Rect box = {fmin(m.x, m.x2), fmin(m.y, m.y2), fabs(m.x2 - m.x), fabs(m.y2 - m.y)};
    paint_box(painter, box,
              (kado_pen){.ink = m.shape == WALL ? KADO_GRAY : KADO_BLUE, .fade = 0.8});
    paint_box(painter, box, (kado_pen){m.shape == WALL ? KADO_GRAY : KADO_BLACK, 2});
    const kado_vec2 corners[] = {{m.x, m.y}, {m.x2, m.y}, {m.x2, m.y2}, {m.x, m.y2}};
    for (int i = 0; i < 4; i++)
        spot_line(spots, corners[i], corners[(i + 1) % 4]);
}

static void paint_straight(Painter *painter, Spots *spots, FigureMark m)
{
    kado_vec2 from = {m.x, m.y}, to = {m.x2, m.y2};
    if (m.shape == ARROW)
        paint_arrow(painter, from, to, (kado_pen){KADO_ORANGE, 2.5});
    else if (m.shape == GUIDE)
        paint_line(painter, from, to, (kado_pen){KADO_GRAY, 1, .dashed = true});
    else
        paint_line(painter, from, to, (kado_pen){KADO_BLACK, m.shape == SPAN ? 1 : 2});
    kado_vec2 tick = kado_scale(kado_perpendicular(kado_direction(from, to)), TICK);
    for (int i = 0; i < 2 && m.shape == SPAN; i++)
        paint_line(painter, kado_sub(i ? to : from, tick), kado_add(i ? to : from, tick),
                   (kado_pen){KADO_BLACK, 1});
    spot_line(spots, from, to);
}

/* Hiding a line is worse than standing far off, and hiding other words is worst. */
static double cost_of(const Painter *painter, const Spots *spots, Rect box)
{
    if (box.x < 0 || box.y < 0 || box.x + box.w > FIGURE_WIDTH || box.y + box.h > FIGURE_HEIGHT)
        return 1e6;
    double cost = painter_is_clear(painter, rect_inset(box, -3, 0)) ? 0 : 1e4;
    for (const kado_vec2 *at = spots->at; at < spots->at + spots->count; at++)
        if (at->x > box.x - 7 && at->x < box.x + box.w + 7 && at->y > box.y - 2 &&
            at->y < box.y + box.h + 2)
            cost += 30;
    return cost;
}

static void paint_label(Painter *painter, const Spots *spots, FigureMark m)
{
    const Style style = {.size = BODY_TEXT, .halo = true};
    double w = write_width(painter, style, m.label), h = BODY_TEXT + 2, least = INFINITY;
    double share = is_round(m.shape) ? 0 : m.shape == ARROW ? 0.7 : 0.5;
    kado_vec2 anchor = {m.x + (m.x2 - m.x) * share, m.y + (m.y2 - m.y) * share};
    Rect best = {0};
    for (int ring = 0; ring < RINGS && ring * RING_SPACING < least; ring++)
        for (int i = 0; i < BEARINGS; i++) {
            /* The ring 0 is the anchor itself. On the others, the label's edge touches the ring. */
            kado_vec2 way = kado_scale(bearing((double)i / BEARINGS), int_min(ring, 1));
            kado_vec2 at = kado_add_scaled(anchor, way, ring * RING_SPACING);
            Rect box = {at.x + (kado_clamp(1.5 * way.x, -1, 1) - 1) * w / 2,
                        at.y + (kado_clamp(1.5 * way.y, -1, 1) - 1) * h / 2, w, h};
            double cost = cost_of(painter, spots, box) + ring * RING_SPACING + (i % 4 ? 4 : 0);
            if (cost < least) {
                least = cost;
                best = box;
            }
        }
    write_at(painter, (kado_vec2){best.x, best.y + 0.82 * h}, style, m.label);
    painter_reserve(painter, best);
}

void figure_paint(Painter *painter, const Question *q, int zoom)
{
    painter_begin(painter, FIGURE_WIDTH * zoom, FIGURE_HEIGHT * zoom, false, false, q->language);
    painter_set_unit(painter, zoom);
    paint_box(painter, rect_inset(painter->screen, -8, -8), (kado_pen){.ink = KADO_PAPER});
    Rect bounds = bounds_of(q);
    Spots spots = {.count = 0};
    for (int i = 0; i < q->mark_count; i++) {
        FigureMark mark = fitted(q->marks[i], bounds);
        if (mark.shape >= LINE)
            paint_straight(painter, &spots, mark);
        else if (mark.shape >= BLOCK)
            paint_block(painter, &spots, mark);
        else if (mark.shape != WORDS)
            paint_round(painter, &spots, mark);
    }
    for (int i = 0; i < q->mark_count; i++)
        if (q->marks[i].label[0])
            paint_label(painter, &spots, fitted(q->marks[i], bounds));
}
