/* A map of square tiles, and which of them a box is on. */
#ifndef MAP_H
#define MAP_H

#include <kado/lesson.h>

#define TILE 32.0 /* px */
enum { MAX_COLUMNS = 200, MAX_ROWS = 40, MOST_GUARDS = 16 };

/* A cell is a character of the map's file. */
enum {
    EMPTY = '.',
    SOLID = '#',
    PLATFORM = '-', /* holds up what lands on it, and lets all else through */
    SPIKES = '^',
    COIN = 'o',
    GUARD = 'e',
    START = 's',
    GOAL = 'g'
};

typedef struct {
    int column, row;
} Tile;

typedef struct {
    char cells[MAX_ROWS][MAX_COLUMNS];
    int rows, columns;
    Tile start, goal;
} Map;

/* From one tile to another, both included. */
typedef struct {
    Tile first, last;
} Area;

/* Enough for the longest move: 3000 px by 900. */
enum { MOST_TILES = 96 * 32 };
typedef struct {
    Tile at[MOST_TILES];
    int count;
} Tiles;

/* Beside the map all is solid. Above and below it all is empty. */
static inline char cell_at(const Map *map, int column, int row)
{
    if (column < 0 || column >= map->columns)
        return SOLID;
    return row < 0 || row >= map->rows ? EMPTY : map->cells[row][column];
}

static inline kado_aabb tile_box(Tile tile)
{
    return (kado_aabb){{tile.column * TILE, tile.row * TILE},
                       {(tile.column + 1) * TILE, (tile.row + 1) * TILE}};
}

/* Its bottom centre. */
static inline kado_vec2 tile_foot(Tile tile)
{
    return (kado_vec2){(tile.column + 0.5) * TILE, (tile.row + 1) * TILE};
}

/* The goal's flag is two tiles high. */
static inline kado_aabb flag_box(const Map *map)
{
    kado_aabb box = tile_box(map->goal);
    box.min.y -= TILE;
    return box;
}

/* map.c */
/* The tiles that a box overlaps; merely touching one does not count. */
Area area_under(kado_aabb box);
/* Lists those of them that can stop it: solid ones, and platforms no higher than `feet`, a y. */
void find_tiles(const Map *map, kado_aabb box, double feet, Tiles *found);
/* Whether the tile's face with this normal is a real one: not shared with a solid neighbour, and
 * not the side or underside of a platform. */
bool is_open(const Map *map, Tile tile, kado_vec2 normal);
/* Whether there is room here, with a floor and no spikes. */
bool can_stand(const Map *map, int column, int row);

/* map_file.c */
kado_mistake map_read(Map *map, const char *text);

#endif
