/* The enemy, and how it sees. */
#include "platformer.h"

#include <math.h>

#define SIZE 22.0        /* px, of its hit box */
#define RANGE (6 * TILE) /* of its sight */
#define WALK_SPEED 45.0  /* px/s, as are the next two */
#define CHASE_SPEED 140.0
#define REBOUND 420.0 /* of a hero that lands on it */

/* Only the tiles that the ray passes are tested, nearest first, however large the map. */
Sight look_along(const Map *map, kado_vec2 from, kado_vec2 to)
{
    kado_walk walk = kado_walk_start(from, kado_sub(to, from), TILE);
    do {
        if (cell_at(map, walk.column, walk.row) == SOLID)
            return (Sight){walk, .blocked = true};
    } while (kado_walk_on(&walk));
    return (Sight){walk, .blocked = false};
}

kado_vec2 guard_eye(Guard guard)
{
    return (kado_vec2){guard.at.x, guard.at.y - 18};
}

kado_aabb guard_box(Guard guard)
{
    return kado_aabb_at((kado_vec2){guard.at.x - SIZE / 2, guard.at.y - SIZE},
                        (kado_vec2){SIZE, SIZE});
}

bool guard_faces(Guard guard, const Hero *h)
{
    kado_vec2 way = kado_sub(kado_aabb_center(hero_box(h->at)), guard_eye(guard));
    return !guard.beaten && way.x * guard.facing > 0 && kado_length(way) < RANGE;
}

/* Its beat is all the floor that it can walk to. */
Guard guard_at(const Map *map, Tile tile)
{
    Tile left = tile, right = tile;
    while (can_stand(map, left.column - 1, tile.row))
        left.column--;
    while (can_stand(map, right.column + 1, tile.row))
        right.column++;
    return (Guard){tile_foot(tile), tile_foot(left).x, tile_foot(right).x, .facing = -1};
}

/* At the end of its beat it turns, unless it is watching the hero. */
static void patrol(Guard *guard, const Hero *h, const Map *map, double dt)
{
    double x = guard->at.x + guard->facing * (guard->sees ? CHASE_SPEED : WALK_SPEED) * dt;
    guard->at.x = kado_clamp(x, guard->left, guard->right);
    if (guard->at.x != x && !guard->sees)
        guard->facing = -guard->facing;
    guard->sees = guard_faces(*guard, h) &&
                  !look_along(map, guard_eye(*guard), kado_aabb_center(hero_box(h->at))).blocked;
}

bool guards_step(Actors *actors, const Map *map, double dt)
{
    Hero *h = &actors->hero;
    for (int i = 0; i < actors->guard_count; i++) {
        Guard *guard = &actors->guards[i];
        if (guard->beaten)
            continue;
        patrol(guard, h, map, dt);
        if (!hero_met(h, guard_box(*guard)))
            continue;
        bool from_above = h->last.move.y > 0 && h->last.from.y < guard->at.y - SIZE / 2;
        if (!from_above)
            return true;
        guard->beaten = true;
        h->velocity.y = -REBOUND;
    }
    return false;
}
