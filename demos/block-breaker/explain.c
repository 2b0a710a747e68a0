/* What the explanation says about a step, and the bounce that is drawn for it. */
#include "breaker.h"

static const kado_formula STEERED = {
    {"off_center = {}, so aim = ({}, {})\nv' = {.0}·aim = ({.1}, {.1})",
     "off_center = {} なので aim = ({}, {})\nv' = {.0}·aim = ({.1}, {.1})"},
    "steer",
    "kado_vec2 aim = kado_normalize((kado_vec2){off_center * STEER, -1});"};
static const kado_formula REVERSED = {
    {"{.1} px deep, so, whatever n is:\nv' = −({.1}, {.1}) = ({.1}, {.1})",
     "{.1} px 重なったので、n に関係なく\nv' = −({.1}, {.1}) = ({.1}, {.1})"},
    "reverse_on_overlap",
    "if (overlap.hit) s->ball.velocity = kado_scale(s->ball.velocity, -1);"};
static const kado_formula WOBBLED = {
    {"Stuck for {.1} s, so it is turned a little:\nv' = ({.1}, {.1})",
     "{.1} 秒間抜け出せないので、少し曲げる\nv' = ({.1}, {.1})"},
    "keep_it_lively",
    "if (s->time - s->useful_at > STUCK_AFTER)"};
static const kado_formula TILTED = {{"Almost horizontal, so it is made steeper:\nv' = ({.1}, {.1})",
                                     "水平に近すぎるので角度をつける\nv' = ({.1}, {.1})"},
                                    "keep_it_lively",
                                    "if (fabs(v.y) < LEAST_SLOPE * speed)"};
static const kado_formula HELD = {{"Play has stopped, so it goes back to\nthe paddle: v' = (0, 0)",
                                   "プレイが終わったのでパドルに戻す\nv' = (0, 0)"},
                                  "breaker_step",
                                  "if (s->phase != PLAY) hold_ball(s);"};

/* A bounce whose outcome was no reflection: its arrow v' is the one that the ball really got. */
static void report_turn(kado_state *s, kado_bounce bounce, kado_vec2 after, kado_report *report)
{
    bounce.after = after;
    s->last_bounce = bounce;
    kado_report_bounce(report, bounce);
}

void breaker_explain_reflection(kado_state *s, kado_bounce bounce, kado_report *report)
{
    s->last_bounce = bounce;
    kado_report_reflection(report, bounce);
}

void breaker_explain_steering(kado_state *s, kado_bounce bounce, double off_center,
                              kado_report *report)
{
    kado_vec2 v = s->ball.velocity, aim = kado_normalize(v);
    report_turn(s, bounce, v, report);
    kado_explain(report, &STEERED,
                 KADO_NUMBERS(off_center, aim.x, aim.y, kado_length(v), v.x, v.y));
}

void breaker_explain_overlap(kado_state *s, kado_contact overlap, kado_report *report)
{
    if (!overlap.hit)
        return;
    kado_vec2 v = s->ball.velocity;
    kado_ball before = {s->ball.position, kado_scale(v, -1), RADIUS};
    report_turn(s, kado_bounce_off(before, overlap.point, overlap.normal, 1), v, report);
    kado_explain(report, &REVERSED, KADO_NUMBERS(overlap.depth, -v.x, -v.y, v.x, v.y));
}

void breaker_explain_wobble(kado_state *s, kado_vec2 v, kado_report *report)
{
    report_turn(s, s->last_bounce, v, report);
    kado_explain(report, &WOBBLED, KADO_NUMBERS(s->time - s->useful_at, v.x, v.y));
}

void breaker_explain_tilt(kado_state *s, kado_vec2 v, kado_report *report)
{
    report_turn(s, s->last_bounce, v, report);
    kado_explain(report, &TILTED, KADO_NUMBERS(v.x, v.y));
}

void breaker_explain_stop(kado_state *s, bool bounced, kado_report *report)
{
    if (bounced)
        report_turn(s, s->last_bounce, (kado_vec2){0, 0}, report);
    kado_explain(report, &HELD, KADO_NO_NUMBERS);
}
