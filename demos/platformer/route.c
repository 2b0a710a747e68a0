/* For the built-in player: how far each place to stand is from the goal, roughly. */
#include "platformer.h"

#include <math.h>
#include <stdlib.h>

#define FAR 1e6F                            /* tiles: no way is known */
#define CLIMB 2.5F                          /* tiles of running that a row upward is worth */
#define DROP 0.5F                           /* and a row downward */
enum { WIDEST_JUMP = 4, HIGHEST_JUMP = 3 }; /* tiles */

static bool is_clear(const Map *map, Tile a, Tile b)
{
    for (int row = a.row < b.row ? a.row : b.row; row <= a.row || row <= b.row; row++)
        for (int column = a.column < b.column ? a.column : b.column;
             column <= a.column || column <= b.column; column++)
            if (cell_at(map, column, row) == SOLID)
                return false;
    return true;
}

/* Up, across and down. The higher a jump, the shorter it is. */
static bool can_go(const Map *map, Tile from, Tile to)
{
    int rise = from.row - to.row, top = rise > 0 ? to.row : from.row;
    Tile up = {from.column, top}, over = {to.column, top};
    return (rise < 2 || abs(to.column - from.column) + rise <= WIDEST_JUMP + 1) &&
           is_clear(map, from, up) && is_clear(map, up, over) && is_clear(map, over, to);
}

/* Offers every place that can get here in one go a way through here. */
static void spread_from(kado_state *s, Tile to)
{
    for (int row = 0; row <= to.row + HIGHEST_JUMP && row < s->map.rows; row++)
        for (int column = to.column - WIDEST_JUMP; column <= to.column + WIDEST_JUMP; column++) {
            if (!can_stand(&s->map, column, row))
                continue;
            float rise = (float)(row - to.row);
            float way = s->route[to.row][to.column] + (float)abs(column - to.column) +
                        (rise > 0 ? CLIMB * rise : -DROP * rise);
            if (way < s->route[row][column] && can_go(&s->map, (Tile){column, row}, to))
                s->route[row][column] = way;
        }
}

/* The least distance in the table that is greater than this one. */
static float next_distance(const kado_state *s, float done)
{
    float next = FAR;
    for (int row = 0; row < s->map.rows; row++)
        for (int column = 0; column < s->map.columns; column++)
            if (s->route[row][column] > done && s->route[row][column] < next)
                next = s->route[row][column];
    return next;
}

/* Dijkstra's method, outward from the goal: always spread from the nearest places not yet done. */
void route_find(kado_state *s)
{
    for (int row = 0; row < MAX_ROWS; row++)
        for (int column = 0; column < MAX_COLUMNS; column++)
            s->route[row][column] = FAR;
    float nearest = s->route[s->map.goal.row][s->map.goal.column] = 0;
    while (nearest < FAR) {
        for (int row = 0; row < s->map.rows; row++)
            for (int column = 0; column < s->map.columns; column++)
                if (s->route[row][column] == nearest)
                    spread_from(s, (Tile){column, row});
        nearest = next_distance(s, nearest);
    }
}

double route_from(const kado_state *s, kado_vec2 at)
{
    int row = (int)round(at.y / TILE) - 1, middle = (int)(at.x / TILE);
    double least = FAR;
    for (int column = middle - 1; column <= middle + 1; column++)
        if (row >= 0 && row < s->map.rows && column >= 0 && column < s->map.columns)
            least = fmin(least, s->route[row][column] + fabs(at.x / TILE - (column + 0.5)));
    return least;
}
