/* A ray's walk through a grid: each square cell that it passes, in order.
 *
 * The ray will next cross either a vertical line of the grid or a horizontal one. Take whichever
 * comes first, and step over it. To find the first solid tile:
 *
 *     kado_walk walk = kado_walk_start(eye, kado_sub(target, eye), TILE);
 *     while (!is_solid(walk.column, walk.row) && kado_walk_on(&walk))
 *         continue;
 *
 * Each cell shares a side with the last, so a ray cannot slip between two tiles that meet at a
 * corner. A ray that goes exactly through a corner changes column first. A ray along a line of the
 * grid is in the cells to the right of it, or below it. */
#ifndef KADO_WALK_H
#define KADO_WALK_H

#include <kado/vec2.h>
#include <stdbool.h>

/* A walk ends if its column or row would pass this number, in either direction. */
enum { KADO_WALK_LIMIT = 1000000000 };

typedef struct {
    int column, row;  /* cell (0, 0) is from (0, 0) to (cell_size, cell_size) */
    double t;         /* the ray entered the cell at from + move·t; 0 in the first */
    kado_vec2 normal; /* of the side that it entered by, pointing back; zero in the first */
    kado_vec2 from, move;
    double cell_size;
} kado_walk;

/* Starts in the cell that holds `from`; on a line, in the one that the ray heads into. The size is
 * above zero. */
kado_walk kado_walk_start(kado_vec2 from, kado_vec2 move, double cell_size);

/* Steps to the next cell. If the ray ends before touching it, returns false and changes nothing. */
bool kado_walk_on(kado_walk *walk);

#endif
