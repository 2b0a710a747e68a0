#include "report.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ROUNDING 1e-9 /* as a share of a speed or a distance */

// clang-format off
#define STEP "kado_step_constant_acceleration"
#define STRAIGHT STEP, "ball.position = kado_add_scaled(ball.position, ball.velocity, dt);"
#define REFLECT "kado_reflect", "return kado_add_scaled(velocity, normal, -(1 + restitution) * along);"

static const kado_formula GLIDE = {
    {"new x = x + vx·Δt\n= {} {+} = {}", "更新後の x = x + vx·Δt\n= {} {+} = {}"}, STRAIGHT};
static const kado_formula RISE = {
    {"new y = y + vy·Δt\n= {} {+} = {}", "更新後の y = y + vy·Δt\n= {} {+} = {}"}, STRAIGHT};
static const kado_formula FALL = {
    {"new y = y + vy·Δt + ½g·Δt²\n= {} {+} {+} = {}",
     "更新後の y = y + vy·Δt + ½g·Δt²\n= {} {+} {+} = {}"},
    STEP, "ball.position = kado_add_scaled(ball.position, acceleration, 0.5 * dt * dt);"};
static const kado_formula GUIDED = {
    {"A surface carries it, or pushes it out,\nto ({}, {})",
     "面に支えられるか押し出されて、\n({}, {}) へ動く"}, "kado_fly"};
static const kado_formula ELASTIC = {
    KADO_SYMBOLS("v = ({g}, {g}), n = ({}, {}), v·n = {g}\nv' = v − 2(v·n)n = ({g}, {g})"), REFLECT};
static const kado_formula INELASTIC = {
    KADO_SYMBOLS("v = ({g}, {g}), n = ({}, {}), v·n = {g}\nv' = v − (1 + {})(v·n)n = ({g}, {g})"),
    REFLECT};
static const kado_formula MOVING = {
    {"v = ({g}, {g}), n = ({}, {}), surface u = ({g}, {g})\n"
     "v' = v − (1 + {})((v − u)·n)n = ({g}, {g})",
     "v = ({g}, {g})、n = ({}, {})、面の速度 u = ({g}, {g})\n"
     "v' = v − (1 + {})((v − u)·n)n = ({g}, {g})"}, REFLECT};
static const kado_formula SETTLED = {
    {"v = ({g}, {g}) is too slow, or has no room,\nto bounce freely: v' = ({g}, {g})",
     "v = ({g}, {g}) は遅すぎるか、すき間がなく、\n自由にははね返らない: v' = ({g}, {g})"}, "kado_fly"};
// clang-format on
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
    report->calculation_count = report->sound_count = 0;
    report->bounce_age += dt;
    report->music.age += dt;
}

void kado_report_event(kado_report *report, kado_event event)
{
    if (report)
        report->events |= EVENT_BIT(event);
}

void kado_report_sound(kado_report *report, const char *name)
{
    if (!report || !name || report->sound_count == MAX_STEP_SOUNDS)
        return;
    for (int i = 0; i < report->sound_count; i++)
        if (strcmp(report->sounds[i].text, name) == 0)
            return;
    snprintf(report->sounds[report->sound_count++].text, SOUND_NAME_SIZE, "%s", name);
}

void kado_report_music(kado_report *report, const char *name, double volume)
{
    if (!report)
        return;
    Music *music = &report->music;
    name = name ? name : "";
    if (strncmp(music->name.text, name, SOUND_NAME_SIZE - 1) != 0) {
        *music = (Music){.changes = music->changes + 1};
        snprintf(music->name.text, SOUND_NAME_SIZE, "%s", name);
    }
    music->volume = volume > 0 ? fmin(volume, 1) : 0;
}

void kado_explain(kado_report *report, const kado_formula *formula, kado_numbers numbers)
{
    if (!report)
        return;
    if (report->calculation_count == MAX_CALCULATIONS)
        memmove(report->calculations, report->calculations + 1,
                (size_t)--report->calculation_count * sizeof(Calculation));
    report->calculations[report->calculation_count++] = (Calculation){formula, numbers};
}

void kado_explain_move(kado_report *report, kado_ball before, kado_ball after, double dt)
{
    kado_vec2 from = before.position, move = kado_scale(before.velocity, dt), to = after.position;
    double gained = after.velocity.y - before.velocity.y; /* g·dt */
    kado_vec2 unhindered = {from.x + move.x, from.y + move.y + gained * dt / 2};
    if (kado_distance(unhindered, to) > ROUNDING * fmax(1, kado_length(to)))
        kado_explain(report, &GUIDED, KADO_NUMBERS(to.x, to.y));
    else if (gained != 0)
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
    kado_vec2 v = bounce.before, n = bounce.normal, u = bounce.surface, out = bounce.after;
    double e = bounce.restitution, along = kado_dot(kado_sub(v, u), n);
    kado_vec2 reflected = kado_add_scaled(v, n, -(1 + e) * along);
    if (kado_distance(reflected, out) > ROUNDING * fmax(1, kado_length(v)))
        kado_explain(report, &SETTLED, KADO_NUMBERS(v.x, v.y, out.x, out.y));
    else if (kado_dot(u, n) != 0)
        kado_explain(report, &MOVING, KADO_NUMBERS(v.x, v.y, n.x, n.y, u.x, u.y, e, out.x, out.y));
    else if (e == 1)
        kado_explain(report, &ELASTIC, KADO_NUMBERS(v.x, v.y, n.x, n.y, along, out.x, out.y));
    else
        kado_explain(report, &INELASTIC, KADO_NUMBERS(v.x, v.y, n.x, n.y, along, e, out.x, out.y));
}

void kado_report_box_reflection(kado_report *report, kado_bounce bounce, kado_region region)
{
    kado_explain(report, &REGIONS[region], KADO_NO_NUMBERS);
    kado_report_reflection(report, bounce);
}
