#include "camera.h"

/* Shares of half the view. */
#define RIM_WITHIN 0.5    /* of the middle, however large the ball */
#define BEYOND_WALLS 0.75 /* that may show what lies outside the field */
#define TOGETHER 0.6      /* balls this near the middle are seen from one place */

static double value_of(const Run *run, int param)
{
    return param == NOT_FOUND ? 0 : member_read(run->setup.lesson->params[param].at, run->state);
}

bool camera_focus(const Run *run, kado_circle *focus)
{
    const kado_lesson *lesson = run->setup.lesson;
    int x = probe_find(lesson, "x"), y = probe_find(lesson, "y");
    if (lesson->focus)
        *focus = lesson->focus(run->state);
    else if (x != NOT_FOUND && y != NOT_FOUND)
        *focus = (kado_circle){{probe_read(&lesson->probes[x], run->state),
                                probe_read(&lesson->probes[y], run->state)},
                               value_of(run, param_find(lesson, "radius"))};
    else
        return false;
    return isfinite(focus->center.x + focus->center.y + focus->radius);
}

/* Toward what the ball has just hit, or else toward the nearest wall. */
static kado_vec2 way_to_contact(const Run *run, kado_circle ball)
{
    const kado_report *report = &run->now.report;
    kado_vec2 field = run->setup.lesson->field, at = ball.center;
    if (report->has_bounce && report->bounce_age < BOUNCE_SECONDS)
        return kado_scale(report->bounce.normal, -1);
    if (run->setup.lesson->focus)
        return (kado_vec2){0, 0}; /* it may be no ball at all */
    if (fmin(at.x, field.x - at.x) < fmin(at.y, field.y - at.y))
        return (kado_vec2){at.x < field.x / 2 ? -1 : 1, 0};
    return (kado_vec2){0, at.y < field.y / 2 ? -1 : 1};
}

static kado_vec2 interest_of(const Run *run, double half_view)
{
    kado_circle ball;
    if (!camera_focus(run, &ball))
        return run->now.report.has_bounce ? run->now.report.bounce.point
                                          : kado_scale(run->setup.lesson->field, 0.5);
    return kado_add_scaled(ball.center, way_to_contact(run, ball),
                           fmax(0, ball.radius - RIM_WITHIN * half_view));
}

/* Compared panes line up for as long as one view holds all their balls. */
static kado_vec2 middle_of(const View *view, int side, double half_view)
{
    const Comparison *comparison = &view->comparison;
    kado_vec2 interests[MAX_SIDES] = {{0, 0}}, mean = {0, 0};
    for (int i = 0; i < comparison->count; i++) {
        interests[i] = interest_of(&comparison->runs[i], half_view);
        mean = kado_add_scaled(mean, interests[i], 1.0 / comparison->count);
    }
    for (int i = 0; i < comparison->count; i++)
        if (kado_distance(interests[i], mean) > TOGETHER * half_view)
            return interests[side];
    return mean;
}

static double kept_near_field(double middle, double field, double half_view)
{
    double margin = fmin(field / 2, (1 - BEYOND_WALLS) * half_view);
    return kado_clamp(middle, margin, field - margin);
}

Lens camera_lens(const View *view, int side, Rect rect)
{
    kado_vec2 field = view->lesson->field;
    Lens lens = lens_over(rect_fit(rect, field), field);
    if (view->look.zoom <= 1)
        return lens;
    lens.scale *= view->look.zoom;
    kado_vec2 half = {rect.w / 2 / lens.scale, rect.h / 2 / lens.scale};
    kado_vec2 middle = middle_of(view, side, fmin(half.x, half.y));
    middle = (kado_vec2){kept_near_field(middle.x, field.x, half.x),
                         kept_near_field(middle.y, field.y, half.y)};
    lens.origin = kado_add_scaled(rect_center(rect), middle, -lens.scale);
    return lens;
}
