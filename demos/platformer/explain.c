/* What the explanation says about a step: the ray, the move and the jump. */
#include "platformer.h"

#include <stdlib.h>

// clang-format off
#define TEST_A_TILE "if (cell_at(map, walk.column, walk.row) == SOLID)"
static const kado_formula SEEN = {
    {"None of the {.0} tiles on the ray is solid,\nso the enemy sees the hero.",
     "視線上の {.0} マスに壁はないので\n敵から見えている"}, "look_along", TEST_A_TILE};
static const kado_formula HIDDEN = {
    {"Tile {.0} on the ray is solid,\nso the hero is hidden.",
     "視線上の {.0} マス目が壁なので\n敵からは見えない"}, "look_along", TEST_A_TILE};
static const kado_formula JUMP = {
    {"{.3} ≤ {} and {.3} ≤ {}: {?}", "{.3} ≤ {} かつ {.3} ≤ {}: {?}"},
    "may_jump", "return h->since_ground <= coyote && h->since_press <= buffer;"};

#define SLIDE "move_swept", "move = kado_sub(move, kado_scale(n, kado_dot(move, n)));"
#define SLID(en, ja) {{en ": n = ({g}, {g}), move = ({}, {})\nmove − (move·n)n = ({}, {})",        \
                       ja ": n = ({g}, {g})、move = ({}, {})\nmove − (move·n)n = ({}, {})"}, SLIDE}
static const kado_formula ON_FLOOR = SLID("Floor", "床");
static const kado_formula ON_WALL = SLID("Wall", "壁");
static const kado_formula ON_CEILING = SLID("Ceiling", "天井");
static const kado_formula WALL_AND_FLOOR = {
    {"move = ({}, {}): the wall stops its x,\nand the floor its y, which leaves (0, 0)",
     "move = ({}, {}) の x 成分は壁が、\ny 成分は床が止め、残りは (0, 0)"}, SLIDE};
static const kado_formula WALL_AND_CEILING = {
    {"move = ({}, {}): the wall stops its x,\nand the ceiling its y, which leaves (0, 0)",
     "move = ({}, {}) の x 成分は壁が、\ny 成分は天井が止め、残りは (0, 0)"}, SLIDE};
static const kado_formula FLEW = {
    {"Nothing is hit, so all the way:\n({.1}, {.1}) + ({.1}, {.1}) = ({.1}, {.1})",
     "何にも当たらないので最後まで進む\n({.1}, {.1}) + ({.1}, {.1}) = ({.1}, {.1})"},
    "move_swept", "h->at = kado_add_scaled(h->at, move, first.hit ? first.t : 1);"};

#define SHORTEST_WAY "kado_vec2 n = depth.x < depth.y ? sideways : upright;"
static const kado_formula PUSHED_UPRIGHT = {
    {"{} < {} is {?},\nso it is pushed vertically", "{} < {} は{?}なので、縦に押し出す"},
    "move_and_push_out", SHORTEST_WAY};
static const kado_formula PUSHED_SIDEWAYS = {
    {"{} < {} is {?},\nso it is pushed sideways", "{} < {} は{?}なので、横に押し出す"},
    "move_and_push_out", SHORTEST_WAY};
static const kado_formula CAUGHT = {
    {"{} < {} is {?},\nso the seam pushes it back",
     "{} < {} は{?}なので、\n継ぎ目の側へ押し戻される"},
    "move_and_push_out", SHORTEST_WAY};
static const kado_formula WAS_CAUGHT = {
    {"{} < {} was {?},\nso the seam stopped it",
     "さきほど {} < {} は{?}だったので、\nここで継ぎ目に止められた"},
    "move_and_push_out", SHORTEST_WAY};

#define OVERLAPS "if (depth.x > 0 && depth.y > 0) stop_against(h, tile, back);"
static const kado_formula BACKED = {
    {"{} > 0 and {} > 0,\nso back along ({g}, {g})",
     "{} > 0 かつ {} > 0 なので\n({g}, {g}) の向きに戻す"}, "move_on_axis", OVERLAPS};
static const kado_formula SKIPPED = {
    {"It moved ({.0}, {.0}), right over a tile.\nWhere it ended, nothing overlaps.",
     "変位 ({.0}, {.0}) でタイルを飛び越えた\n着いた位置では何とも重ならない"},
    "move_on_axis", OVERLAPS};

#define FREE {"No tile is in the way:\n({.1}, {.1}) + ({.1}, {.1}) = ({.1}, {.1})",                 \
              "じゃまになるタイルはない\n({.1}, {.1}) + ({.1}, {.1}) = ({.1}, {.1})"}
static const kado_formula FREE_BY_AXIS = {FREE, "move_on_axis", "h->at = kado_add(h->at, move);"};
static const kado_formula FREE_OF_TILES = {FREE, "move_and_push_out", "h->at = kado_add(h->at, move);"};
// clang-format on

static void explain_sight(const kado_state *s, kado_report *report)
{
    const Hero *h = &s->actors.hero;
    for (int i = 0; i < s->actors.guard_count; i++) {
        Guard guard = s->actors.guards[i];
        if (!guard_faces(guard, h))
            continue;
        Sight sight = look_along(&s->map, guard_eye(guard), kado_aabb_center(hero_box(h->at)));
        kado_walk first = kado_walk_start(sight.walk.from, sight.walk.move, TILE);
        double tiles = 1 + abs(sight.walk.column - first.column) + abs(sight.walk.row - first.row);
        kado_explain(report, sight.blocked ? &HIDDEN : &SEEN, KADO_NUMBERS(tiles));
        return;
    }
}

static void explain_free(const kado_formula *formula, Trace last, kado_report *report)
{
    kado_vec2 to = kado_add(last.from, last.move);
    kado_explain(report, formula,
                 KADO_NUMBERS(last.from.x, last.from.y, last.move.x, last.move.y, to.x, to.y));
}

static void explain_swept(Trace last, kado_report *report)
{
    kado_vec2 n = last.normal, move = last.left;
    const kado_formula *slid = n.x != 0 ? &ON_WALL : n.y < 0 ? &ON_FLOOR : &ON_CEILING;
    if (last.impacts == 2)
        kado_explain(report, move.y > 0 ? &WALL_AND_FLOOR : &WALL_AND_CEILING,
                     KADO_NUMBERS(move.x, move.y));
    else if (last.impacts == 1)
        kado_explain(
            report, slid,
            KADO_NUMBERS(n.x, n.y, move.x, move.y, n.x != 0 ? 0 : move.x, n.y != 0 ? 0 : move.y));
    else
        explain_free(&FLEW, last, report);
}

static void explain_push_out(const kado_state *s, Trace last, kado_report *report)
{
    kado_vec2 caught = s->latest_catch.depth;
    bool caught_now = hero_seam(&s->actors.hero, &s->map).hit;
    if (caught_now ||
        (s->latest_catch.stop.hit && kado_distance(s->actors.hero.at, s->latest_catch.at) == 0)) {
        kado_explain(report, caught_now ? &CAUGHT : &WAS_CAUGHT,
                     KADO_NUMBERS(caught.x, caught.y, caught.x < caught.y));
        return;
    }
    Stop stop = last.across.hit ? last.across : last.down;
    if (!stop.hit) {
        explain_free(&FREE_OF_TILES, last, report);
        return;
    }
    kado_vec2 depth = ways_out(hero_box(kado_add(last.from, last.move)), tile_box(stop.tile));
    kado_explain(report, stop.normal.x != 0 ? &PUSHED_SIDEWAYS : &PUSHED_UPRIGHT,
                 KADO_NUMBERS(depth.x, depth.y, depth.x < depth.y));
}

static void explain_axis_by_axis(const kado_state *s, Trace last, kado_report *report)
{
    Stop stop = last.across.hit ? last.across : last.down;
    kado_vec2 tested = last.across.hit
                           ? (kado_vec2){last.from.x + last.move.x, last.from.y}
                           : (kado_vec2){s->actors.hero.at.x, last.from.y + last.move.y};
    kado_vec2 depth = ways_out(hero_box(tested), tile_box(stop.tile));
    if (platformer_went_through(s))
        kado_explain(report, &SKIPPED, KADO_NUMBERS(last.move.x, last.move.y));
    else if (stop.hit)
        kado_explain(report, &BACKED, KADO_NUMBERS(depth.x, depth.y, stop.normal.x, stop.normal.y));
    else
        explain_free(&FREE_BY_AXIS, last, report);
}

bool platformer_went_through(const kado_state *s)
{
    const Hero *h = &s->actors.hero;
    kado_vec2 from = kado_aabb_center(hero_box(h->last.from)),
              to = kado_aabb_center(hero_box(h->at));
    kado_vec2 knee = {to.x, from.y};
    return s->feel.method == AXIS_BY_AXIS &&
           (look_along(&s->map, from, knee).blocked || look_along(&s->map, knee, to).blocked);
}

void platformer_explain(const kado_state *s, kado_report *report)
{
    Trace last = s->actors.hero.last;
    explain_sight(s, report);
    if (s->feel.method == SWEPT)
        explain_swept(last, report);
    else if (s->feel.method == AXIS_BY_AXIS)
        explain_axis_by_axis(s, last, report);
    else
        explain_push_out(s, last, report);
    /* A press is the news of its step, whether or not it came to anything. */
    if (last.jumped || last.early == 0)
        kado_explain(
            report, &JUMP,
            KADO_NUMBERS(last.late, s->feel.coyote, last.early, s->feel.buffer, last.jumped));
}
