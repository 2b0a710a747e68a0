#include "report.h"

#include <string.h>

static const kado_formula GLIDE = {
    {"new x = x + vx·Δt\n= {} {+}\n= {}", "次の x = x + vx·Δt\n= {} {+}\n= {}"},
    "kado_step_constant_acceleration"};
static const kado_formula FALL = {{"new y = y + vy·Δt + ½g·Δt²\n= {} {+} {+}\n= {}",
                                   "次の y = y + vy·Δt + ½g·Δt²\n= {} {+} {+}\n= {}"},
                                  "kado_step_constant_acceleration"};
static const kado_formula RISE = {
    {"new y = y + vy·Δt\n= {} {+}\n= {}", "次の y = y + vy·Δt\n= {} {+}\n= {}"},
    "kado_step_constant_acceleration"};
static const kado_formula ELASTIC = {
    KADO_SYMBOLS("v' = v − 2(v·n)n\nn = ({.3}, {.3})\nv·n = {}\nv' = ({}, {})"), "kado_reflect"};
static const kado_formula INELASTIC = {
    KADO_SYMBOLS("v' = v − (1 + e)(v·n)n\nn = ({.3}, {.3})\nv·n = {}\nv' = ({}, {})"),
    "kado_reflect"};
static const kado_formula MOVING = {{"v' = v − (1 + e)(u·n)n\nn = ({.3}, {.3})\n"
                                     "u·n = {} (u: v seen from the other)\nv' = ({}, {})",
                                     "v' = v − (1 + e)(u·n)n\nn = ({.3}, {.3})\n"
                                     "u·n = {} (u は相対速度)\nv' = ({}, {})"},
                                    "kado_reflect"};
static const kado_formula REGIONS[] = {
    [KADO_INSIDE] = {{"The centre is inside", "中心が長方形の内側"}, "kado_region_of"},
    [KADO_LEFT] = {{"Region ①: left side", "領域①: 左の辺"}, "kado_region_of"},
    [KADO_RIGHT] = {{"Region ②: right side", "領域②: 右の辺"}, "kado_region_of"},
    [KADO_TOP] = {{"Region ③: top side", "領域③: 上の辺"}, "kado_region_of"},
    [KADO_BOTTOM] = {{"Region ④: bottom side", "領域④: 下の辺"}, "kado_region_of"},
    [KADO_TOP_LEFT] = {{"Region ⑤: top left corner", "領域⑤: 左上の角"}, "kado_region_of"},
    [KADO_TOP_RIGHT] = {{"Region ⑥: top right corner", "領域⑥: 右上の角"}, "kado_region_of"},
    [KADO_BOTTOM_LEFT] = {{"Region ⑦: bottom left corner", "領域⑦: 左下の角"}, "kado_region_of"},
    [KADO_BOTTOM_RIGHT] = {{"Region ⑧: bottom right corner", "領域⑧: 右下の角"}, "kado_region_of"},
};

void report_begin_step(kado_report *report, double dt)
{
    report->events = 0;
    report->sum_count = 0;
    report->bounce_age += dt;
}

void kado_report_event(kado_report *report, kado_event event)
{
    if (report)
        report->events |= EVENT_BIT(event);
}

void kado_explain(kado_report *report, const kado_formula *formula, kado_numbers numbers)
{
    if (!report)
        return;
    if (report->sum_count == MAX_SUMS)
        memmove(report->sums, report->sums + 1, (size_t)--report->sum_count * sizeof(Sum));
    report->sums[report->sum_count++] = (Sum){formula, numbers};
}

void kado_explain_move(kado_report *report, kado_ball before, kado_ball after, double dt)
{
    kado_vec2 from = before.position, move = kado_scale(before.velocity, dt), to = after.position;
    double gained = after.velocity.y - before.velocity.y; /* g·dt */
    if (gained != 0)
        kado_explain(report, &FALL, KADO_NUMBERS(from.y, move.y, gained * dt / 2, to.y));
    else if (move.x != 0)
        kado_explain(report, &GLIDE, KADO_NUMBERS(from.x, move.x, to.x));
    else
        kado_explain(report, &RISE, KADO_NUMBERS(from.y, move.y, to.y));
}

void kado_report_bounce(kado_report *report, kado_bounce bounce)
{
    if (!report)
        return;
    kado_report_event(report, KADO_EVENT_BOUNCE);
    report->has_bounce = true;
    report->bounce = bounce;
    report->bounce_age = 0;
}

void kado_report_reflection(kado_report *report, kado_bounce bounce)
{
    kado_report_bounce(report, bounce);
    kado_vec2 n = bounce.normal, seen = kado_sub(bounce.before, bounce.surface);
    const kado_formula *formula = kado_dot(bounce.surface, n) != 0 ? &MOVING
                                  : bounce.restitution == 1        ? &ELASTIC
                                                                   : &INELASTIC;
    kado_explain(report, formula,
                 KADO_NUMBERS(n.x, n.y, kado_dot(seen, n), bounce.after.x, bounce.after.y));
}

void kado_report_box_reflection(kado_report *report, kado_bounce bounce, kado_region region)
{
    kado_explain(report, &REGIONS[region], KADO_NO_NUMBERS);
    kado_report_reflection(report, bounce);
}
