/* Reading a map. docs/files.md describes the format. */
#include "map.h"

#include <string.h>

/* What has been read so far. */
typedef struct {
    int lines[MAX_ROWS]; /* of the file, for each row */
    int starts, goals, guards;
} Count;

static kado_mistake mistake_at(int line, int column, const char *en, const char *ja)
{
    return (kado_mistake){line, column, {en, ja}};
}

static kado_mistake read_cell(Map *map, Count *count, kado_row row, int column)
{
    char cell = row.cells[column];
    if (!strchr(".#-^oesg", cell))
        return mistake_at(row.line, column + 1,
                          "not a tile; use . # - ^ o e s g, or ; to start a comment",
                          "使えない文字です。使えるのは . # - ^ o e s g と、コメントの ; です");
    if (column == MAX_COLUMNS)
        return mistake_at(row.line, column + 1, "a map has at most 200 columns",
                          "マップの幅は 200 列までです");
    if (cell == START && ++count->starts > 1)
        return mistake_at(row.line, column + 1, "a map has only one start",
                          "スタートは 1 つだけです");
    if (cell == GOAL && ++count->goals > 1)
        return mistake_at(row.line, column + 1, "a map has only one goal", "ゴールは 1 つだけです");
    if (cell == GUARD && ++count->guards > MOST_GUARDS)
        return mistake_at(row.line, column + 1, "a map has at most 16 enemies",
                          "敵は 16 体までです");
    map->cells[map->rows][column] = cell;
    if (cell == START)
        map->start = (Tile){column, map->rows};
    if (cell == GOAL)
        map->goal = (Tile){column, map->rows};
    return (kado_mistake){0};
}

static kado_mistake read_row(Map *map, Count *count, kado_row row)
{
    if (map->rows == MAX_ROWS)
        return mistake_at(row.line, 1, "a map has at most 40 rows", "マップの高さは 40 行までです");
    for (int column = 0; column < row.length; column++) {
        kado_mistake mistake = read_cell(map, count, row, column);
        if (mistake.why.en)
            return mistake;
    }
    count->lines[map->rows++] = row.line;
    map->columns = row.length > map->columns ? row.length : map->columns;
    return (kado_mistake){0};
}

static kado_mistake check_whole(const Map *map, const Count *count)
{
    if (count->starts == 0)
        return mistake_at(0, 0, "the map has no start; add an s",
                          "スタートがありません。s を置いてください");
    if (count->goals == 0)
        return mistake_at(0, 0, "the map has no goal; add a g",
                          "ゴールがありません。g を置いてください");
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns; column++)
            if (strchr("esg", map->cells[row][column]) && !can_stand(map, column, row))
                return mistake_at(count->lines[row], column + 1,
                                  "this needs a # or a - under it to stand on",
                                  "すぐ下に足場 (# か -) が必要です");
    return (kado_mistake){0};
}

kado_mistake map_read(Map *map, const char *text)
{
    Count count = {.starts = 0};
    *map = (Map){.rows = 0};
    memset(map->cells, EMPTY, sizeof map->cells);
    for (kado_row row = {.rest = text}; kado_next_row(&row);) {
        kado_mistake mistake = read_row(map, &count, row);
        if (mistake.why.en)
            return mistake;
    }
    return check_whole(map, &count);
}
