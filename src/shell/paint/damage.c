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
    int columns = (pixels.width + CELL - 1) / CELL, rows = (pixels.height + CELL - 1) / CELL;
    size_t count = (size_t)columns * (size_t)rows;
    *damage =
        (Damage){pixels, columns, rows, calloc(count, sizeof(Cell)), calloc(count, sizeof(Area))};
    if (!damage->cells || !damage->changed)
        damage_forget(damage);
    return damage->cells != NULL;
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

/* Where nothing behind an item shows through it. Only boxes are large enough to matter. */
static Area solid_part(const Item *item)
{
    if (item->kind != ITEM_BOX || item->stroke > 0 || item->paint.opacity < 1)
        return (Area){0, 0, 0, 0};
    double margin = fmax(0, item->box.round) + 2;
    return area_around(rect_bounds(rect_inset(item->box.rect, margin, margin)), item->area);
}

static void hash_item(Damage *damage, const Item *item, int index)
{
    Area cells = cells_under(item->area), solid = solid_part(item);
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        bool solid_row = row * CELL >= solid.y && (row + 1) * CELL <= solid.y + solid.h;
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            Cell *cell = cell_at(damage, column, row);
            if (solid_row && column * CELL >= solid.x && (column + 1) * CELL <= solid.x + solid.w) {
                cell->hash = hash_mix(HASH_START, packed(item->paint.rgb));
                cell->first_item = index;
            } else {
                cell->hash = hash_mix(cell->hash, item->hash);
            }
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
        hash_item(damage, &painter->list.items[i], i);
    for (int i = 0; i < painter->list.count; i++)
        paint_item(damage, painter, i);
    list_changes(damage);
}
