/* A uniform grid: finding nearby points without testing every pair.
 *
 * The reach is the greatest distance that counts as near. Cut a square into cells at least that
 * wide. Two points within reach of each other are then in the same cell or in neighbouring ones.
 * Cells are numbered row by row, and a ring of empty ones surrounds the square, so the eight
 * neighbours of a point's cell always exist:
 *
 *     cell − stride − 1   cell − stride   cell − stride + 1
 *     cell − 1            cell            cell + 1
 *     cell + stride − 1   cell + stride   cell + stride + 1
 */
#ifndef KADO_GRID_H
#define KADO_GRID_H

#include <kado/vec2.h>

enum { KADO_GRID_MIN_CELLS = 9 }; /* one, and its ring */

typedef struct {
    kado_vec2 origin;      /* the square's top left corner */
    double cell_size;      /* the length of a cell's side */
    double cells_per_unit; /* 1 / cell_size, which saves a division for every point */
    int stride;            /* cells in a row, the ring's two included */
    int cell_count;        /* cells in all, the ring included */
} kado_grid;

/* The finest grid over a square whose cells are at least `reach` wide and number at most
 * max_cells. It never has fewer than KADO_GRID_MIN_CELLS. The side is above zero. */
kado_grid kado_grid_over(kado_vec2 top_left, double side, double reach, int max_cells);

/* The column or row, counting the ring's as 0, at a distance from the origin. */
static inline int kado_grid_line(const kado_grid *grid, double distance)
{
    double line = distance * grid->cells_per_unit, last = grid->stride - 3;
    line = line > 0 ? line : 0;
    return 1 + (int)(line < last ? line : last);
}

/* A point outside the square belongs to the nearest cell inside it. */
static inline int kado_grid_cell(const kado_grid *grid, kado_vec2 point)
{
    kado_vec2 offset = kado_sub(point, grid->origin);
    return kado_grid_line(grid, offset.y) * grid->stride + kado_grid_line(grid, offset.x);
}

/* Sorts items by cell, by counting. Item i is in cells[i], and gets the place places[i]; those in
 * one cell keep their order. Cell c has the places from starts[c] up to starts[c + 1], so starts
 * needs cell_count + 1 elements, and cells side by side make one unbroken run. */
void kado_grid_sort(const kado_grid *grid, const int cells[], int count, int places[],
                    int starts[]);

#endif
