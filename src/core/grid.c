#include <kado/grid.h>

#include <math.h>

/* Cells are wider than the reach by this share, so rounding cannot put a cell between neighbours.
 */
#define MARGIN 1e-9

kado_grid kado_grid_over(kado_vec2 top_left, double side, double reach, int max_cells)
{
    double most = fmin(side / (reach * (1 + MARGIN)), sqrt(fmax(0, max_cells)) - 2);
    int columns = (int)fmax(1, most), stride = columns + 2;
    return (kado_grid){top_left, side / columns, columns / side, stride, stride * stride};
}

void kado_grid_sort(const kado_grid *grid, const int cells[], int count, int places[], int starts[])
{
    int cell_count = grid->cell_count;
    for (int cell = 0; cell <= cell_count; cell++)
        starts[cell] = 0;
    for (int i = 0; i < count; i++)
        places[i] = starts[cells[i]]++; /* so far, its place within its cell */

    int before = 0;
    for (int cell = 0; cell <= cell_count; cell++) {
        int inside = starts[cell];
        starts[cell] = before;
        before += inside;
    }
    for (int i = 0; i < count; i++)
        places[i] += starts[cells[i]];
}
