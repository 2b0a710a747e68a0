#include <kado/walk.h>

#include <math.h>

static int first_cell(double from, double move, double size)
{
    double cell = move < 0 ? ceil(from / size) - 1 : floor(from / size);
    return (int)fmin(fmax(cell, -KADO_WALK_LIMIT), KADO_WALK_LIMIT);
}

kado_walk kado_walk_start(kado_vec2 from, kado_vec2 move, double cell_size)
{
    return (kado_walk){.column = first_cell(from.x, move.x, cell_size),
                       .row = first_cell(from.y, move.y, cell_size),
                       .from = from,
                       .move = move,
                       .cell_size = cell_size};
}

/* When the ray leaves a column or a row. Worked out afresh each time, so that no error builds up.
 */
static double time_to_leave(int cell, double from, double move, double size)
{
    double line = (move > 0 ? cell + 1 : cell) * size;
    return move == 0 ? INFINITY : (line - from) / move;
}

bool kado_walk_on(kado_walk *walk)
{
    double tx = time_to_leave(walk->column, walk->from.x, walk->move.x, walk->cell_size);
    double ty = time_to_leave(walk->row, walk->from.y, walk->move.y, walk->cell_size);
    bool sideways = tx <= ty;
    double t = sideways ? tx : ty;
    int *cell = sideways ? &walk->column : &walk->row;
    int step = (sideways ? walk->move.x : walk->move.y) > 0 ? 1 : -1;
    if (!(t <= 1) || *cell * step >= KADO_WALK_LIMIT)
        return false;
    *cell += step;
    walk->t = fmax(t, walk->t);
    walk->normal = sideways ? (kado_vec2){-step, 0} : (kado_vec2){0, -step};
    return true;
}
