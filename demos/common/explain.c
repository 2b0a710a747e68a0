/* The explanations of room.c. */
#include "scene.h"

#define WALL_TEST "room_bounce_off_walls", "if (wall.depth > 0 && approaching)"
#define FLIGHT "fly_exactly", "kado_flight flight = kado_fly(ball, room, dt);"

static const kado_formula SIDE_WALL = {{"{g} > 0 and approaching,\nso vx turns from {g} to {g}",
                                        "{g} > 0 かつ接近中なので、\nvx は {g} から {g} へ"},
                                       WALL_TEST};
static const kado_formula FLOOR_OR_CEILING = {
    {"{g} > 0 and approaching,\nso vy turns from {g} to {g}",
     "{g} > 0 かつ接近中なので、\nvy は {g} から {g} へ"},
    WALL_TEST};
static const kado_formula IMPACT = {{"It touches at t = {.3}·Δt", "衝突時刻は t = {.3}·Δt"},
                                    FLIGHT};
static const kado_formula IMPACT_ALONG_X = {
    {"It touches at t = {.3}·Δt,\nwhere vx turns from {g} to {g}",
     "衝突時刻は t = {.3}·Δt\nそこで vx は {g} から {g} へ"},
    FLIGHT};
static const kado_formula IMPACT_ALONG_Y = {
    {"It touches at t = {.3}·Δt,\nwhere vy turns from {g} to {g}",
     "衝突時刻は t = {.3}·Δt\nそこで vy は {g} から {g} へ"},
    FLIGHT};
static const kado_formula IMPACT_ON_CORNER = {
    {"It touches a corner at t = {.3}·Δt:\nv turns from ({.0}, {.0}) to ({.0}, {.0})",
     "角との衝突時刻は t = {.3}·Δt\nv は ({.0}, {.0}) から ({.0}, {.0}) へ"},
    FLIGHT};

void explain_walls_by_components(kado_report *report, WallHits hits)
{
    for (int i = 0; i < hits.count; i++) {
        kado_vec2 before = hits.bounces[i].before, after = hits.bounces[i].after;
        kado_report_event(report, KADO_EVENT_BOUNCE);
        if (hits.bounces[i].normal.x != 0)
            kado_explain(report, &SIDE_WALL, KADO_NUMBERS(hits.depths[i], before.x, after.x));
        else
            kado_explain(report, &FLOOR_OR_CEILING,
                         KADO_NUMBERS(hits.depths[i], before.y, after.y));
    }
}

void explain_walls_by_normals(kado_report *report, WallHits hits)
{
    for (int i = 0; i < hits.count; i++)
        kado_report_reflection(report, hits.bounces[i]);
}

void explain_flight_by_components(kado_report *report, Ball before, kado_flight flight, double dt)
{
    if (flight.bounces == 0) {
        kado_explain_move(report, core_ball(before), flight.ball, dt);
        return;
    }
    kado_vec2 in = flight.last.before, out = flight.last.after;
    double t = flight.last_time / dt;
    kado_report_event(report, KADO_EVENT_BOUNCE);
    if (flight.last.normal.y == 0)
        kado_explain(report, &IMPACT_ALONG_X, KADO_NUMBERS(t, in.x, out.x));
    else if (flight.last.normal.x == 0)
        kado_explain(report, &IMPACT_ALONG_Y, KADO_NUMBERS(t, in.y, out.y));
    else
        kado_explain(report, &IMPACT_ON_CORNER, KADO_NUMBERS(t, in.x, in.y, out.x, out.y));
}

void explain_flight_by_normals(kado_report *report, Ball before, kado_flight flight, double dt)
{
    if (flight.bounces == 0) {
        kado_explain_move(report, core_ball(before), flight.ball, dt);
        return;
    }
    kado_explain(report, &IMPACT, KADO_NUMBERS(flight.last_time / dt));
    kado_report_reflection(report, flight.last);
}
