/* Enemies, shots and blasts share one array. Adding a thing fills an empty place, and removing it
 * marks the place as empty again, so no loop loses its way.
 * 敵も弾も爆発も、1 つの配列に入れます。足すときは空きを使い、消すときは空きに戻すだけなので、
 * ループの途中で足したり消したりしても、順番がずれません。 */
#include "shooter.h"

#include <kado/rotation.h>

#define BULLET_SPEED 130.0 /* px/s */
#define SHIP_RADIUS 5.0 /* smaller than it looks, to be fair / 見た目より小さくしておきます */

static const struct {
    double radius;
    int health, points;
} KINDS[BLAST + 1] = {
    [DRONE] = {14, 1, 100}, [DIVER] = {12, 1, 150}, [TURRET] = {14, 4, 300},
    [BULLET] = {4},         [POWER] = {24},         [BOSS] = {40, BOSS_HEALTH, 5000},
};

bool is_enemy(Kind kind)
{
    return kind == DRONE || kind == DIVER || kind == TURRET || kind == BOSS;
}

/* When the array is full, nothing is added. / 配列がいっぱいのときは、何も足しません。 */
void add_thing(kado_state *s, Kind kind, kado_vec2 position, kado_vec2 velocity)
{
    for (int i = 0; i < MAX_THINGS; i++)
        if (s->things[i].kind == NOTHING) {
            s->things[i] =
                (Thing){kind, position, velocity, .reload = 1, .health = KINDS[kind].health};
            return;
        }
}

static void fire_at_ship(kado_state *s, Thing *enemy, int bullets, double reload)
{
    if (enemy->reload > 0 || s->scene != PLAYING)
        return;
    kado_vec2 aim = kado_scale(kado_direction(enemy->position, s->ship), BULLET_SPEED);
    for (int i = 0; i < bullets; i++)
        add_thing(s, BULLET, enemy->position,
                  kado_rotate(aim, kado_rotation(18 * (i - (bullets - 1) / 2.0))));
    enemy->reload = reload;
}

/* How each kind behaves. / 種類ごとの動き方。 */
static void think(kado_state *s, Thing *thing, double dt)
{
    if (thing->kind == DRONE) { /* a wave / 波を描く */
        thing->velocity.y = 70 * kado_rotation(180 * thing->age).x;
    } else if (thing->kind == DIVER) { /* turns toward the ship / 自機のほうへ曲がる */
        thing->velocity.y += (s->ship.y > thing->position.y ? 110 : -110) * dt;
    } else if (thing->kind == TURRET) {
        fire_at_ship(s, thing, 1, 1.6);
    } else if (thing->kind == BOSS) { /* angrier when hurt / 傷つくと激しくなる */
        bool angry = thing->health < BOSS_HEALTH / 2;
        thing->velocity.y = 110 * kado_rotation(60 * thing->age).x;
        fire_at_ship(s, thing, angry ? 7 : 3, angry ? 0.9 : 1.1);
    }
}

static bool touches(const Thing *thing, kado_vec2 point, double radius)
{
    return kado_distance(thing->position, point) < KINDS[thing->kind].radius + radius;
}

static void damage(kado_state *s, Thing *enemy, kado_report *report)
{
    enemy->flash = 0.08;
    if (--enemy->health > 0)
        return;
    Thing dead = *enemy;
    enemy->kind = NOTHING;
    s->score += KINDS[dead.kind].points;
    for (int i = 0; i < (dead.kind == BOSS ? 24 : 1); i++) {
        double speed = kado_random_range(&s->random, 0, dead.kind == BOSS ? 260 : 20);
        add_thing(s, BLAST, dead.position, kado_scale(kado_random_direction(&s->random), speed));
    }
    kado_report_sound(report, dead.kind == BOSS ? "crash" : "blast");
    kado_report_event(report, KADO_EVENT_BREAK);
}

static void hit_enemies(kado_state *s, Thing *shot, kado_report *report)
{
    for (int i = 0; i < MAX_THINGS; i++)
        if (is_enemy(s->things[i].kind) && touches(&s->things[i], shot->position, 4)) {
            shot->kind = NOTHING;
            damage(s, &s->things[i], report);
            return; /* One shot hits one enemy. / 1 発の弾が当たるのは 1 体だけです。 */
        }
}

static void meet_ship(kado_state *s, Thing *thing, kado_report *report)
{
    if (thing->kind == POWER) {
        thing->kind = NOTHING;
        s->score += 200;
        if (s->power < 4)
            s->power++;
        kado_report_sound(report, "pickup");
    } else if (thing->kind != BLAST) {
        hurt_ship(s, report);
    }
}

static bool is_gone(const kado_state *s, const Thing *thing)
{
    kado_aabb view = {{s->scroll, 0}, {s->scroll + WIDTH, HEIGHT}};
    if (thing->kind == BLAST)
        return thing->age > 0.4;
    if (thing->kind == SHOT || thing->kind == BULLET)
        return is_rock(s, thing->position) || !kado_point_in_aabb(thing->position, view);
    return !kado_point_in_aabb(thing->position, kado_aabb_grown(view, 3 * TILE));
}

void step_things(kado_state *s, double dt, kado_report *report)
{
    for (int i = 0; i < MAX_THINGS; i++) {
        Thing *thing = &s->things[i];
        if (thing->kind == NOTHING)
            continue;
        thing->age += dt;
        thing->reload -= dt;
        thing->flash -= dt;
        think(s, thing, dt);
        thing->position = kado_add_scaled(thing->position, thing->velocity, dt);
        if (is_gone(s, thing))
            thing->kind = NOTHING;
        else if (thing->kind == SHOT)
            hit_enemies(s, thing, report);
        else if (s->scene == PLAYING && touches(thing, s->ship, SHIP_RADIUS))
            meet_ship(s, thing, report);
    }
}
