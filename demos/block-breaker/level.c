/* Reading a level, and where its blocks lie. */
#include "breaker.h"

#include <math.h>
#include <string.h>

#define GRID_TOP 50.0     /* y */
#define GRID_HEIGHT 330.0 /* px at most */
#define WIDEST_BRICK 50.0 /* px */
#define CIRCLE_RADIUS 20.0

static int count_breakable(const Level *level)
{
    int count = 0;
    for (int row = 0; row < level->rows; row++)
        for (int column = 0; column < level->columns; column++)
            count += level->cells[row][column] != EMPTY && level->cells[row][column] != UNBREAKABLE;
    return count;
}

static kado_mistake read_row(Level *level, kado_row row)
{
    for (int i = 0; i < row.length; i++) {
        if (!strchr(".123#o", row.cells[i]))
            return (kado_mistake){
                row.line,
                i + 1,
                {"not a block; use . 1 2 3 # o, or ; to start a comment",
                 "使えない文字です。使えるのは . 1 2 3 # o と、コメントの ; です"}};
        if (i == MAX_COLUMNS)
            return (kado_mistake){
                row.line, i + 1, {"a level has at most 40 columns", "面の幅は 40 列までです"}};
    }
    if (level->rows == MAX_ROWS)
        return (kado_mistake){
            row.line, 1, {"a level has at most 30 rows", "面の高さは 30 行までです"}};
    memcpy(level->cells[level->rows++], row.cells, (size_t)row.length);
    level->columns = row.length > level->columns ? row.length : level->columns;
    return (kado_mistake){0};
}

kado_mistake breaker_load(kado_state *s, const char *text)
{
    Level *level = &s->levels[s->level_count++];
    memset(level->cells, EMPTY, sizeof level->cells);
    level->scattered = !text;
    for (kado_row row = {.rest = text ? text : "oooooooooo"}; kado_next_row(&row);) {
        kado_mistake mistake = read_row(level, row);
        if (mistake.why.en)
            return mistake;
    }
    if (count_breakable(level) == 0)
        return (kado_mistake){
            .why = {"the level has nothing to break; add a 1, 2, 3 or o",
                    "壊せるブロックがありません。1、2、3、o のどれかを置いてください"}};
    return (kado_mistake){0};
}

/* Anywhere in the top 70 %, trying again if it lands on another. */
static void scatter(kado_state *s, int index)
{
    for (int attempt = 0; attempt < 100; attempt++) {
        kado_vec2 *at = &s->scattered[index];
        at->x = kado_random_range(&s->random, CIRCLE_RADIUS, SIDE - CIRCLE_RADIUS);
        at->y = kado_random_range(&s->random, GRID_TOP + CIRCLE_RADIUS, 0.7 * SIDE - CIRCLE_RADIUS);
        bool clear = true;
        for (int i = 0; i < index; i++)
            clear &= kado_distance(*at, s->scattered[i]) > 2 * (CIRCLE_RADIUS + RADIUS);
        if (clear)
            return;
    }
}

void breaker_build(kado_state *s)
{
    s->level = s->levels[s->level_number];
    s->blocks = count_breakable(&s->level);
    for (int i = 0; s->level.scattered && i < CIRCLES; i++)
        scatter(s, i);
}

kado_obstacle breaker_block(const kado_state *s, int row, int column)
{
    const Level *level = &s->level;
    if (level->scattered)
        return (kado_obstacle){KADO_OBSTACLE_CIRCLE,
                               .circle = {s->scattered[column], CIRCLE_RADIUS}};
    double width = fmin(SIDE / level->columns, WIDEST_BRICK),
           left = (SIDE - width * level->columns) / 2;
    double height = fmin(GRID_HEIGHT / level->rows, 0.56 * width);
    kado_aabb cell = {{left + column * width, GRID_TOP + row * height},
                      {left + (column + 1) * width, GRID_TOP + (row + 1) * height}};
    if (level->cells[row][column] == ROUND)
        return (kado_obstacle){KADO_OBSTACLE_CIRCLE,
                               .circle = {kado_aabb_center(cell), height / 2}};
    return (kado_obstacle){KADO_OBSTACLE_BOX, .box = cell};
}

kado_aabb breaker_bounds(kado_obstacle block)
{
    return block.kind == KADO_OBSTACLE_BOX ? block.box : kado_circle_bounds(block.circle);
}
