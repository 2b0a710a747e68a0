#include "damage.h"

#include "render.h"

enum { CELL = 32 }; /* px */

void damage_forget(Damage *damage)
{
    free(damage->cells);
    free(damage->changed);
    *damage = (Damage){.cells = NULL};
}

static bool follow(Damage *damage, Pixels pixels)
{
    Pixels known = damage->pixels;
    if (known.data == pixels.data && known.width == pixels.width && known.height == pixels.height)
        return true;
    damage_forget(damage);
    damage->pixels = pixels;
    damage->columns = (pixels.width + CELL - 1) / CELL;
    damage->rows = (pixels.height + CELL - 1) / CELL;
    size_t count = (size_t)damage->columns * (size_t)damage->rows;
    damage->cells = calloc(count, sizeof(Cell));
    damage->changed = calloc(count, sizeof(Area));
    if (damage->cells && damage->changed)
        return true;
    damage_forget(damage);
    return false;
}

static Cell *cell_at(const Damage *damage, int column, int row)
{
    return &damage->cells[row * damage->columns + column];
}

/* As an area of columns and rows. */
static Area cells_under(Area area)
{
    int column = area.x / CELL, row = area.y / CELL;
    return (Area){column, row, (area.x + area.w - 1) / CELL + 1 - column,
                  (area.y + area.h - 1) / CELL + 1 - row};
}

static Area pixels_of(const Damage *damage, Area cells)
{
    return area_within((Area){cells.x * CELL, cells.y * CELL, cells.w * CELL, cells.h * CELL},
                       (Area){0, 0, damage->pixels.width, damage->pixels.height});
}

static Cover cover_of(const DisplayList *list, const Item *item, Area cell)
{
    switch (item->kind) {
    case ITEM_BOX:
        return raster_box_cover(cell, item->box.rect, item->box.round, item->stroke);
    case ITEM_DISC:
        return raster_disc_cover(cell, item->disc, item->stroke);
    case ITEM_LINE:
        return raster_line_cover(cell, item->line.from, item->line.to, item->stroke);
    case ITEM_POLYGON:
        return raster_polygon_cover(cell, list->points + item->polygon.start, item->polygon.count,
                                    item->stroke);
    default:
        return COVERS_PART;
    }
}

/* A shape that fills a cell leaves only its colour there, so a large one that moves changes only
 * the cells along its edges. */
static void hash_item(Damage *damage, const DisplayList *list, int index)
{
    const Item *item = &list->items[index];
    Area cells = cells_under(item->area), within = item->area;
    bool is_small = cells.w <= 2 && cells.h <= 2, is_solid = item->paint.opacity >= 1;
    uint64_t color = packed(item->paint.rgb) | (uint64_t)(256 * fmin(item->paint.opacity, 1)) << 24;
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            Cell *cell = cell_at(damage, column, row);
            Area area = {column * CELL, row * CELL, CELL, CELL}, part = area_within(area, within);
            Cover cover = is_small ? COVERS_PART : cover_of(list, item, area);
            if (cover == COVERS_ALL && part.w == CELL && part.h == CELL) {
                cell->hash = hash_mix(is_solid ? HASH_START : cell->hash, color);
                cell->first_item = is_solid ? index : cell->first_item;
            } else if (cover != COVERS_NONE) {
                cell->hash = hash_mix(cell->hash, item->hash);
            }
        }
}

/* The next unbroken run in a row of cells that have changed, and in which an item can be seen.
 * It is taken off the front of `rest`, and is empty if there is none. */
static Area next_run(const Damage *damage, Area *rest, int item)
{
    Area run = {rest->x, rest->y, 0, 1};
    for (const Cell *cell = cell_at(damage, rest->x, rest->y); rest->w > 0; cell++) {
        bool wanted = cell->hash != cell->painted_hash && cell->first_item <= item;
        if (!wanted && run.w > 0)
            break;
        run.x += !wanted;
        run.w += wanted;
        rest->x++;
        rest->w--;
    }
    return run;
}

static void paint_item(const Damage *damage, Painter *painter, int index)
{
    const Item *item = &painter->list.items[index];
    Area cells = cells_under(item->area);
    for (int row = cells.y; row < cells.y + cells.h; row++)
        for (Area rest = {cells.x, row, cells.w, 1}, run;
             (run = next_run(damage, &rest, index)).w > 0;)
            render_item(painter, item, (Patch){damage->pixels, pixels_of(damage, run)});
}

static void list_changes(Damage *damage)
{
    damage->changed_count = 0;
    for (int row = 0; row < damage->rows; row++)
        for (Area rest = {0, row, damage->columns, 1}, run;
             (run = next_run(damage, &rest, INT32_MAX)).w > 0;)
            damage->changed[damage->changed_count++] = pixels_of(damage, run);
}

void damage_repaint(Damage *damage, Painter *painter, Pixels pixels)
{
    if (!follow(damage, pixels))
        return;
    for (int i = 0; i < damage->columns * damage->rows; i++)
        damage->cells[i] = (Cell){HASH_START, .painted_hash = damage->cells[i].hash};
    for (int i = 0; i < painter->list.count; i++)
        hash_item(damage, &painter->list, i);
    for (int i = 0; i < painter->list.count; i++)
        paint_item(damage, painter, i);
    list_changes(damage);
}
