/* The stages: assets/stage1.txt, stage2.txt and so on. Add a file, and there is one more.
 * ステージは assets/stage1.txt、stage2.txt、… です。ファイルを足すと、ステージが増えます。 */
#include "shooter.h"

#include <string.h>

#define SCROLL_SPEED 80.0 /* px/s */

kado_mistake load_stage(kado_state *s, const char *text)
{
    if (s->stage_count == MAX_STAGES)
        return (kado_mistake){.why = {"too many stages; raise MAX_STAGES",
                                      "ステージが多すぎます。MAX_STAGES を増やしてください"}};
    Stage *stage = &s->stages[s->stage_count++];
    for (int column = 0; column <= MAX_COLUMNS; column++)
        for (int row = 0; row <= ROWS; row++) {
            char cell = kado_level_cell(text, column, row);
            if (cell == ' ')
                continue;
            if (row == ROWS || column == MAX_COLUMNS)
                return (kado_mistake){row + 1, column + 1, {"too large", "大きすぎます"}};
            if (!strchr(".#dvtbp", cell))
                return (kado_mistake){
                    row + 1, column + 1, {"use . # d v t b or p", ". # d v t b p が使えます"}};
            stage->cells[row][column] = cell;
            stage->columns = column + 1;
        }
    return (kado_mistake){0};
}

bool is_rock(const kado_state *s, kado_vec2 point)
{
    /* The test comes first, so that the index is in the array. / 先に範囲を確かめてから配列を読みます。 */
    if (point.x < 0 || point.x >= MAX_COLUMNS * TILE || point.y < 0 || point.y >= HEIGHT)
        return false;
    return s->stages[s->stage].cells[(int)(point.y / TILE)][(int)(point.x / TILE)] == '#';
}

static void bring_column_to_life(kado_state *s, int column)
{
    for (int row = 0; row < ROWS; row++) {
        char cell = s->stages[s->stage].cells[row][column];
        kado_vec2 center = {(column + 0.5) * TILE, (row + 0.5) * TILE};
        if (cell == 'd')
            add_thing(s, DRONE, center, (kado_vec2){-50, -70});
        else if (cell == 'v')
            add_thing(s, DIVER, center, (kado_vec2){-130, 0});
        else if (cell == 't')
            add_thing(s, TURRET, center, (kado_vec2){0, 0});
        else if (cell == 'b')
            add_thing(s, BOSS, center, (kado_vec2){0, 60});
        else if (cell == 'p')
            add_thing(s, POWER, center, (kado_vec2){0, 0});
    }
}

/* The ship is carried along with the view. / 自機も画面と一緒に進みます。 */
void scroll_stage(kado_state *s, double dt)
{
    const Stage *stage = &s->stages[s->stage];
    if (s->scroll + WIDTH < stage->columns * TILE) {
        s->scroll += SCROLL_SPEED * dt;
        s->ship.x += SCROLL_SPEED * dt;
    }
    while (s->next_column < stage->columns && (s->next_column - 1) * TILE < s->scroll + WIDTH)
        bring_column_to_life(s, s->next_column++);
}
