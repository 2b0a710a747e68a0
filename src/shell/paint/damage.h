/* Painting only what has changed.
 *
 * The window is cut into square cells, and each has a hash of the items that can be seen in it. A
 * cell whose hash is as in the last frame still has the right pixels. */
#ifndef KADO_DAMAGE_H
#define KADO_DAMAGE_H

#include "painter.h"

typedef struct {
    uint64_t hash, painted_hash;
    int first_item; /* that can be seen: it covers all before it */
} Cell;

/* Zero knows nothing of any pixels. */
typedef struct {
    Pixels pixels; /* that the hashes are true of */
    int columns, rows;
    Cell *cells;
    Area *changed; /* by the last call, for the host to present */
    int changed_count;
} Damage;

/* Brings the pixels up to what the painter has listed. They have the list's size. */
void damage_repaint(Damage *damage, Painter *painter, Pixels pixels);
/* Frees it, after which the next call paints everything. */
void damage_forget(Damage *damage);

#endif
