/* What the explanation says about a step. */
#include "flappy.h"

#define KEEP_THE_FIRST "if (next.hit && (!first.hit || next.t < first.t)) first = next;"

static const kado_formula MISSED = {
    {"next.hit is false for all {.0} obstacles.\nThe smallest gap is {.1} − {g} = {.1} px.",
     "障害物 {.0} 個すべてで next.hit は偽\n最も狭いすき間は {.1} − {g} = {.1} px"},
    "first_impact",
    KEEP_THE_FIRST};

/* What was hit, and then why: along the normal, the move was longer than the gap. */
// clang-format off
static const kado_formula HIT_CEILING = {
    {"The first hit is the ceiling, n = ({}, {}).\nAlong n, t = gap / move = {} / {} = {.3}",
     "最初の衝突は天井、n = ({}, {})\nn 方向に t = すき間 / 移動量 = {} / {} = {.3}"},
    "first_impact", KEEP_THE_FIRST};
static const kado_formula HIT_FLOOR = {
    {"The first hit is the floor, n = ({}, {}).\nAlong n, t = gap / move = {} / {} = {.3}",
     "最初の衝突は床、n = ({}, {})\nn 方向に t = すき間 / 移動量 = {} / {} = {.3}"},
    "first_impact", KEEP_THE_FIRST};
static const kado_formula HIT_SIDE = {
    {"The first hit is a pipe's side, n = ({}, {}).\nAlong n, t = gap / move = {} / {} = {.3}",
     "最初の衝突は土管の側面、n = ({}, {})\nn 方向に t = すき間 / 移動量 = {} / {} = {.3}"},
    "first_impact", KEEP_THE_FIRST};
static const kado_formula HIT_END = {
    {"The first hit is a pipe's end, n = ({}, {}).\nAlong n, t = gap / move = {} / {} = {.3}",
     "最初の衝突は土管の口、n = ({}, {})\nn 方向に t = すき間 / 移動量 = {} / {} = {.3}"},
    "first_impact", KEEP_THE_FIRST};
static const kado_formula HIT_CORNER = {
    {"The first hit is a pipe's corner, n = ({}, {}).\nAlong n, t = gap / move = {} / {} = {.3}",
     "最初の衝突は土管の角、n = ({}, {})\nn 方向に t = すき間 / 移動量 = {} / {} = {.3}"},
    "first_impact", KEEP_THE_FIRST};
// clang-format on

/* From the ball's centre to an obstacle, px. */
static double distance_to(const kado_state *s, int index)
{
    kado_vec2 center = s->ball.position;
    kado_obstacle obstacle = flappy_obstacle(s, index);
    if (obstacle.kind == KADO_OBSTACLE_WALL)
        return kado_wall_distance(center, obstacle.wall);
    return kado_distance(center, kado_nearest_point(center, obstacle.box));
}

static int nearest_obstacle(const kado_state *s)
{
    int nearest = 0;
    for (int i = 1; i < OBSTACLES; i++)
        if (distance_to(s, i) < distance_to(s, nearest))
            nearest = i;
    return nearest;
}

static const kado_formula *formula_of_hit(int obstacle, kado_vec2 n)
{
    if (obstacle < FIRST_PIPE)
        return obstacle == CEILING ? &HIT_CEILING : &HIT_FLOOR;
    if (n.y == 0)
        return &HIT_SIDE;
    return n.x == 0 ? &HIT_END : &HIT_CORNER;
}

void flappy_explain(const kado_state *s, kado_report *report)
{
    int nearest = nearest_obstacle(s);
    if (!s->crash.hit) {
        double distance = distance_to(s, nearest);
        kado_explain(report, &MISSED, KADO_NUMBERS(OBSTACLES, distance, RADIUS, distance - RADIUS));
        return;
    }
    kado_vec2 n = s->crash.normal; /* the ball stopped against what it hit, so that is nearest */
    double t = s->crash.t, approach = -kado_dot(s->move, n);
    kado_explain(report, formula_of_hit(nearest, n),
                 KADO_NUMBERS(n.x, n.y, t * approach, approach, t));
}
