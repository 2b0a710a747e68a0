/* Boxes that touch are one solid: a face or a corner that lies against a neighbour is not there.
 *
 * `solids` holds every obstacle, `box` among them. Only the boxes in it count. */
#ifndef KADO_SEAMS_H
#define KADO_SEAMS_H

#include <kado/move.h>

/* Whether a neighbour covers the point of the box that is nearest to a ball's centre. A ball
 * exactly above a seam touches both boxes. */
bool kado_seams_hide(kado_vec2 center, kado_aabb box, const kado_obstacle solids[], int count);

/* Whether the solid stops a point where its path first touches the box. */
kado_impact kado_seams_sweep_point(kado_vec2 point, kado_vec2 move, kado_aabb box,
                                   const kado_obstacle solids[], int count);

#endif
