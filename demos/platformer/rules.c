/* Platformer: three ways to move a box among tiles.
 *
 * A flat floor is many boxes side by side, and gravity presses the hero a little way into it in
 * every step. So the hero is always about to meet the side of the next one. */
#include "platformer.h"

#include <math.h>

/* Puts the hero against the tile's face, and takes away any velocity into it. */
static void stop_against(Hero *h, Tile tile, kado_vec2 n)
{
    kado_aabb box = tile_box(tile);
    if (n.x != 0)
        h->at.x = n.x < 0 ? box.min.x - HERO_WIDTH / 2 : box.max.x + HERO_WIDTH / 2;
    else
        h->at.y = n.y < 0 ? box.min.y : box.max.y + HERO_HEIGHT;
    h->velocity = kado_reflect(h->velocity, n, 0);
    h->grounded |= n.y < 0;
    if (h->last.move.x * n.x < 0)
        h->last.across = (Stop){true, tile, n};
    if (h->last.move.y * n.y < 0)
        h->last.down = (Stop){true, tile, n};
}

/* Only a platform that is under the feet holds them up. */
static double feet(const Hero *h)
{
    return h->dropping ? INFINITY : h->at.y;
}

kado_vec2 ways_out(kado_aabb box, kado_aabb tile)
{
    return (kado_vec2){fmin(box.max.x - tile.min.x, tile.max.x - box.min.x),
                       fmin(box.max.y - tile.min.y, tile.max.y - box.min.y)};
}

/* Wrong: just past a seam, the shortest way out of the next tile is backward. */
static void move_and_push_out(Hero *h, const Map *map, kado_vec2 move)
{
    kado_aabb box = hero_box(kado_add(h->at, move));
    Tiles tiles;
    find_tiles(map, box, feet(h), &tiles);
    h->at = kado_add(h->at, move);
    for (int i = 0; i < tiles.count; i++) {
        Tile tile = tiles.at[i];
        kado_vec2 depth = ways_out(box, tile_box(tile));
        kado_vec2 away = kado_sub(kado_aabb_center(box), kado_aabb_center(tile_box(tile)));
        kado_vec2 sideways = {copysign(1, away.x), 0}, upright = {0, copysign(1, away.y)};
        kado_vec2 n = depth.x < depth.y ? sideways : upright;
        /* A thin platform pushes only upward. ja: 薄い足場は上向きにしか押さない。 */
        if (n.y < 0 || cell_at(map, tile.column, tile.row) == SOLID)
            stop_against(h, tile, n);
    }
}

/* After a move along one axis, any overlap must have come along that axis. So back out that way. */
static void move_on_axis(Hero *h, const Map *map, kado_vec2 move)
{
    Tiles tiles;
    find_tiles(map, hero_box(kado_add(h->at, move)), feet(h), &tiles);
    h->at = kado_add(h->at, move);
    kado_vec2 back =
        move.x != 0 ? (kado_vec2){-copysign(1, move.x), 0} : (kado_vec2){0, -copysign(1, move.y)};
    for (int i = 0; i < tiles.count; i++) {
        Tile tile = tiles.at[i];
        kado_vec2 depth = ways_out(hero_box(h->at), tile_box(tile));
        if (depth.x > 0 && depth.y > 0)
            stop_against(h, tile, back);
    }
}

/* Right as long as one step moves the hero no more than a tile. */
static void move_axis_by_axis(Hero *h, const Map *map, kado_vec2 move)
{
    if (move.x != 0)
        move_on_axis(h, map, (kado_vec2){move.x, 0});
    if (move.y != 0)
        move_on_axis(h, map, (kado_vec2){0, move.y});
}

/* A hit exactly on a corner counts as a hit on the top or bottom, or on the side if that is buried.
 */
static kado_vec2 face_of(const Map *map, Tile tile, kado_vec2 normal)
{
    kado_vec2 sideways = {copysign(1, normal.x), 0}, upright = {0, copysign(1, normal.y)};
    return normal.x == 0 || (normal.y != 0 && is_open(map, tile, upright)) ? upright : sideways;
}

/* The earliest impact. An edge that two tiles share is inside the floor, so it is skipped. */
static kado_impact first_open_face(const Hero *h, const Map *map, kado_vec2 move, Tile *tile)
{
    Tiles tiles;
    find_tiles(map, path_box(h->at, move), feet(h), &tiles);
    kado_impact first = {.hit = false};
    for (int i = 0; i < tiles.count; i++) {
        kado_impact next = kado_sweep_aabbs(hero_box(h->at), move, tile_box(tiles.at[i]));
        next.normal = face_of(map, tiles.at[i], next.normal);
        if (next.hit && is_open(map, tiles.at[i], next.normal) &&
            (!first.hit || next.t < first.t)) {
            first = next;
            *tile = tiles.at[i];
        }
    }
    return first;
}

/* For the explanation only. */
static void note_impact(Trace *trace, kado_vec2 normal, kado_vec2 left)
{
    if (trace->impacts++ == 0) {
        trace->normal = normal;
        trace->left = left;
    }
}

/* Goes to the first impact, and slides along it with what is left of the move. */
static void move_swept(Hero *h, const Map *map, kado_vec2 move)
{
    for (int axes = 2; axes > 0;
         axes--) { /* each impact blocks one axis ja: 衝突ごとに 1 軸が止まる */
        Tile tile;
        kado_impact first = first_open_face(h, map, move, &tile);
        h->at = kado_add_scaled(h->at, move, first.hit ? first.t : 1);
        if (!first.hit)
            return;
        kado_vec2 n = first.normal;
        stop_against(h, tile, n);
        move = kado_scale(move, 1 - first.t);
        note_impact(&h->last, n, move);
        move = kado_sub(move, kado_scale(n, kado_dot(move, n)));
    }
}

void hero_move(Hero *h, const Map *map, Method method, kado_vec2 move)
{
    h->last = (Trace){.from = h->at, .move = move};
    h->grounded = false;
    if (method == SWEPT)
        move_swept(h, map, move);
    else if (method == AXIS_BY_AXIS)
        move_axis_by_axis(h, map, move);
    else
        move_and_push_out(h, map, move);
    /* A method that goes through walls must still keep to the map. */
    h->at.x = kado_clamp(h->at.x, HERO_WIDTH / 2, map->columns * TILE - HERO_WIDTH / 2);
}
