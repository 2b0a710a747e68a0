#include "map.h"

#include <math.h>

#define ROUNDING 1e-6 /* px by which feet that are on a platform may seem to be in it */

Area area_under(kado_aabb box)
{
    return (Area){{(int)floor(box.min.x / TILE), (int)floor(box.min.y / TILE)},
                  {(int)ceil(box.max.x / TILE) - 1, (int)ceil(box.max.y / TILE) - 1}};
}

void find_tiles(const Map *map, kado_aabb box, double feet, Tiles *found)
{
    Area area = area_under(box);
    found->count = 0;
    for (int row = area.first.row; row <= area.last.row; row++)
        for (int column = area.first.column; column <= area.last.column; column++) {
            char cell = cell_at(map, column, row);
            bool stops = cell == SOLID || (cell == PLATFORM && feet <= row * TILE + ROUNDING);
            if (stops && found->count < MOST_TILES)
                found->at[found->count++] = (Tile){column, row};
        }
}

bool is_open(const Map *map, Tile tile, kado_vec2 normal)
{
    if (cell_at(map, tile.column, tile.row) == PLATFORM && normal.y >= 0)
        return false;
    return cell_at(map, tile.column + (int)normal.x, tile.row + (int)normal.y) != SOLID;
}

bool can_stand(const Map *map, int column, int row)
{
    char here = cell_at(map, column, row), under = cell_at(map, column, row + 1);
    return here != SOLID && here != SPIKES && (under == SOLID || under == PLATFORM);
}
