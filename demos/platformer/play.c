/* Coins, spikes, lives and levels. */
#include "platformer.h"

#include <math.h>

#define PAR 60.0        /* s: each one saved at the goal scores */
#define HARD_FALL 300.0 /* px/s at which a landing is heard */
enum { COIN_POINTS = 100, GUARD_POINTS = 300, POINTS_A_SECOND = 20 };

kado_mistake platformer_load(kado_state *s, const char *text)
{
    return map_read(&s->levels[s->level_count++], text);
}

static void enter(kado_state *s, Phase phase)
{
    s->phase = phase;
    s->phase_start = s->time;
}

/* It keeps the hero a little left of the middle, and follows up and down only near the edges. */
static void follow(kado_state *s)
{
    kado_vec2 at = s->actors.hero.at;
    double y = kado_clamp(s->camera.y, at.y - 0.7 * HEIGHT, at.y - 0.4 * HEIGHT);
    s->camera.x = fmax(0, fmin(at.x - 0.45 * WIDTH, s->map.columns * TILE - WIDTH));
    s->camera.y = fmin(fmax(0, y), s->map.rows * TILE - HEIGHT);
}

/* The coins that were taken stay taken, and the guards that were beaten stay so. */
static void begin_life(kado_state *s)
{
    Actors *actors = &s->actors;
    actors->hero = (Hero){tile_foot(s->map.start), .grounded = true, .since_press = LONG_AGO};
    actors->hero.last.from = actors->hero.at;
    actors->guard_count = 0;
    for (int row = 0; row < s->map.rows; row++)
        for (int column = 0; column < s->map.columns; column++)
            if (s->map.cells[row][column] == GUARD) {
                Guard *guard = &actors->guards[actors->guard_count++];
                if (!guard->beaten)
                    *guard = guard_at(&s->map, (Tile){column, row});
            }
    s->caught_for = 0;
    s->latest_catch = (Catch){.stop.hit = false};
    follow(s);
    enter(s, PLAY);
}

static void begin_level(kado_state *s, int number)
{
    s->level_number = number;
    s->map = s->levels[number];
    s->actors = (Actors){.guard_count = 0};
    route_find(s);
    begin_life(s);
}

static void new_game(kado_state *s)
{
    score_reset(&s->score);
    s->lives = LIVES;
    begin_level(s, 0);
}

void platformer_start(kado_state *s, kado_random random)
{
    (void)random;
    new_game(s);
}

/* Finds a cell of this kind that the hero's last move met. Its hit box is smaller than its tile. */
static bool find_met(const Hero *h, const Map *map, char kind, Tile *found)
{
    Area area = area_under(path_box(h->last.from, kado_sub(h->at, h->last.from)));
    for (int row = area.first.row; row <= area.last.row; row++)
        for (int column = area.first.column; column <= area.last.column; column++) {
            if (cell_at(map, column, row) != kind)
                continue;
            *found = (Tile){column, row};
            kado_aabb box = kado_aabb_grown(tile_box(*found), kind == SPIKES ? -8 : -4);
            box.min.y += kind == SPIKES ? TILE / 3 : 0;
            if (hero_met(h, box))
                return true;
        }
    return false;
}

Outcome actors_step(Actors *actors, const Map *map, Feel feel, Controls controls, double dt)
{
    Hero *h = &actors->hero;
    Tile tile;
    hero_step(h, map, feel, controls, dt);
    if (hero_met(h, flag_box(map)))
        return FINISHED;
    if (h->at.y - HERO_HEIGHT > map->rows * TILE || find_met(h, map, SPIKES, &tile))
        return DIED;
    return guards_step(actors, map, dt) ? DIED : GOES_ON;
}

static void cheer(kado_state *s, kado_vec2 at, int points)
{
    s->cheers[s->cheer_count++ % CHEERS] = (Cheer){at, s->time, points};
    score_add(&s->score, points);
}

static Controls read_controls(kado_state *s, const kado_input *input)
{
    kado_vec2 push = kado_steering(input);
    bool up = input->arrows.y < 0, newly_up = up && !s->up_held;
    s->up_held = up;
    return (Controls){push.x, input->pressed || newly_up, input->held || up, push.y > 0.7};
}

static void keep_catch(kado_state *s)
{
    const Hero *h = &s->actors.hero;
    Stop seam = hero_seam(h, &s->map);
    kado_aabb tested = hero_box(kado_add(h->last.from, h->last.move));
    if (seam.hit)
        s->latest_catch = (Catch){seam, h->at, ways_out(tested, tile_box(seam.tile))};
    else if (s->feel.method != PUSH_OUT ||
             kado_distance(h->at, s->latest_catch.at) > HERO_WIDTH / 2)
        s->latest_catch.stop.hit = false;
}

/* Jumps, landings, bumps and catches: what can be heard of a move. */
static void report_move(kado_state *s, const Hero *before, double dt, kado_report *report)
{
    const Hero *h = &s->actors.hero;
    bool caught = hero_seam(h, &s->map).hit, newly_caught = caught && s->caught_for == 0;
    bool landed = h->grounded && before->velocity.y > HARD_FALL;
    bool bumped = (h->last.across.hit && !before->last.across.hit) || h->last.down.normal.y > 0;
    s->catches += newly_caught;
    s->caught_for = caught ? s->caught_for + dt : 0;
    keep_catch(s);
    s->landed_at = landed ? s->time : s->landed_at;
    if (h->last.jumped)
        kado_report_event(report, KADO_EVENT_JUMP);
    if (landed || bumped || newly_caught)
        kado_report_event(report, KADO_EVENT_BOUNCE);
}

static void play(kado_state *s, Controls controls, double dt, kado_report *report)
{
    Actors before = s->actors;
    const Hero *h = &s->actors.hero;
    Outcome outcome = actors_step(&s->actors, &s->map, s->feel, controls, dt);
    follow(s);
    report_move(s, &before.hero, dt, report);
    platformer_explain(s, report);

    for (Tile coin; find_met(h, &s->map, COIN, &coin);) {
        s->map.cells[coin.row][coin.column] = EMPTY;
        cheer(s, kado_aabb_center(tile_box(coin)), COIN_POINTS);
        kado_report_event(report, KADO_EVENT_PICKUP);
    }
    for (int i = 0; i < before.guard_count; i++)
        if (s->actors.guards[i].beaten && !before.guards[i].beaten) {
            cheer(s, guard_eye(s->actors.guards[i]), GUARD_POINTS);
            kado_report_event(report, KADO_EVENT_BREAK);
        }
    if (outcome == DIED) {
        enter(s, --s->lives > 0 ? HURT : GAME_OVER);
        kado_report_event(report, KADO_EVENT_LOSE);
    } else if (outcome == FINISHED) {
        int saved = (int)fmax(PAR - (s->time - s->phase_start), 1);
        cheer(s, kado_aabb_center(flag_box(&s->map)), POINTS_A_SECOND * saved);
        s->cleared++;
        enter(s, s->level_number + 1 < s->level_count ? LEVEL_CLEAR : WIN);
        kado_report_event(report, KADO_EVENT_WIN);
    }
}

void platformer_step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    Controls controls = s->controls = read_controls(s, input);
    s->time += dt;
    if (s->phase == PLAY)
        play(s, controls, dt, report);
    else if (s->time - s->phase_start < PAUSE)
        return;
    else if (s->phase == HURT)
        begin_life(s);
    else if (s->phase == LEVEL_CLEAR)
        begin_level(s, s->level_number + 1);
    else if (controls.pressed)
        new_game(s);
}
