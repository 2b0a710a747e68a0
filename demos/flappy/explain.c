/* What the explanation says about a step. */
#include "flappy.h"

#include <math.h>

#define KEEP_THE_FIRST "if (next.hit && (!first.hit || next.t < first.t)) first = next;"

static const kado_formula MISSED = {
    {"next.hit is false for all {.0} obstacles.\nThe nearest is {.1} − {g} = {.1} px away.",
     "障害物 {.0} 個すべてで next.hit は偽\n最も近いものまで {.1} − {g} = {.1} px"},
    "first_impact",
    KEEP_THE_FIRST};
static const kado_formula CRASHED = {
    {"The earliest hit is at t = {.3} of the step,\nat ({.1}, {.1}), with n = ({}, {}).",
     "最も早い衝突はステップ内の t = {.3}\n接点 ({.1}, {.1})、n = ({}, {})"},
    "first_impact",
    KEEP_THE_FIRST};

/* From the ball's centre to the nearest obstacle, px. */
static double distance_to_nearest(const kado_state *s)
{
    kado_vec2 center = s->ball.position;
    double nearest = fmin(center.y, SIDE - center.y);
    for (int i = FIRST_PIPE; i < OBSTACLES; i++) {
        kado_vec2 point = kado_nearest_point(center, flappy_obstacle(s, i).box);
        nearest = fmin(nearest, kado_distance(center, point));
    }
    return nearest;
}

void flappy_explain(const kado_state *s, kado_report *report)
{
    kado_impact crash = s->crash;
    double distance = distance_to_nearest(s);
    if (crash.hit)
        kado_explain(
            report, &CRASHED,
            KADO_NUMBERS(crash.t, crash.point.x, crash.point.y, crash.normal.x, crash.normal.y));
    else
        kado_explain(report, &MISSED, KADO_NUMBERS(OBSTACLES, distance, RADIUS, distance - RADIUS));
}
