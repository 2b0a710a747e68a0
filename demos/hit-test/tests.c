#include "formulas.h"
#include "hit_test.h"

#include <math.h>

/* "<=" or "<". The opposite of one is the other, turned round. */
static bool below(const kado_state *s, double low, double high)
{
    return s->touching == TOUCH_HITS ? low <= high : low < high;
}

static bool circles_touch(const kado_state *s, kado_vec2 other, double reach, kado_report *report)
{
    double dx = fabs(other.x - s->a.x), dy = fabs(other.y - s->a.y), squared = dx * dx + dy * dy;
    bool hit = below(s, sqrt(squared), reach);
    bool without_root = below(s, squared, reach * reach);
    kado_explain(report, &BY_DISTANCE[s->touching],
                 KADO_NUMBERS(dx, dy, sqrt(squared), sqrt(squared), reach, hit));
    kado_explain(report, &BY_SQUARES[s->touching],
                 KADO_NUMBERS(squared, reach * reach, without_root));
    return hit;
}

static bool inside(const kado_state *s, kado_vec2 p, kado_aabb box, kado_report *report)
{
    bool left = below(s, box.min.x, p.x), right = below(s, p.x, box.max.x);
    bool top = below(s, box.min.y, p.y), bottom = below(s, p.y, box.max.y);
    kado_explain(report, &BETWEEN[s->touching],
                 KADO_NUMBERS(box.min.x, p.x, left, p.x, box.max.x, right, box.min.y, p.y, top, p.y,
                              box.max.y, bottom));
    return left && right && top && bottom;
}

/* Two boxes that form a cross overlap, yet neither has a corner in the other. */
static bool has_corner_in(const kado_state *s, kado_aabb box, kado_aabb other, kado_report *report)
{
    kado_numbers shown = KADO_NUMBERS(other.min.x, other.max.x, other.min.y, other.max.y);
    double *next = &shown.values[4];
    bool any = false;
    for (kado_region which = KADO_TOP_LEFT; which <= KADO_BOTTOM_RIGHT; which++) {
        kado_vec2 corner = kado_aabb_corner(box, which);
        bool found = inside(s, corner, other, NULL);
        any |= found;
        *next++ = corner.x;
        *next++ = corner.y;
        *next++ = found;
    }
    kado_explain(report, &CORNERS_IN, shown);
    return any;
}

/* Boxes are apart if either ends before the other begins, across or down. */
static bool boxes_touch(const kado_state *s, kado_aabb a, kado_aabb b, kado_report *report)
{
    bool right = below(s, b.min.x, a.max.x), left = below(s, a.min.x, b.max.x);
    bool base = below(s, b.min.y, a.max.y), top = below(s, a.min.y, b.max.y);
    kado_explain(report, &APART[s->touching],
                 KADO_NUMBERS(a.max.x, b.min.x, !right, b.max.x, a.min.x, !left, a.max.y, b.min.y,
                              !base, b.max.y, a.min.y, !top));
    kado_explain(report, &DE_MORGAN[s->touching],
                 KADO_NUMBERS(a.max.x, b.min.x, right, b.max.x, a.min.x, left, a.max.y, b.min.y,
                              base, b.max.y, a.min.y, top));
    return right && left && base && top;
}

void hit_test_run(kado_state *s, kado_report *report)
{
    kado_aabb a = kado_aabb_at(s->a, s->size_a), b = kado_aabb_at(s->b, s->size_b);
    kado_vec2 nearest = kado_nearest_point(s->a, b);
    s->distance = kado_distance(s->a, s->b);
    switch (s->test) {
    case CIRCLES:
        s->hit = circles_touch(s, s->b, RADIUS_A + RADIUS_B, report);
        break;
    case POINT:
        s->hit = inside(s, s->b, a, report);
        break;
    case CORNERS:
        s->hit = has_corner_in(s, b, a, report) || has_corner_in(s, a, b, report);
        break;
    case BOXES:
        s->hit = boxes_touch(s, a, b, report);
        break;
    case CIRCLE_BOX: /* The nearest point is a circle of radius 0. */
        kado_explain(report, &NEAREST, KADO_NUMBERS(nearest.x, nearest.y));
        s->hit = circles_touch(s, nearest, RADIUS_A, report);
        break;
    }
}
