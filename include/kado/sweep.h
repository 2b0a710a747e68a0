/* Sweeps: when does a shape that moves in a straight line first hit something?
 *
 * Each gives the first t in [0, 1] at which the shape, moved by move·t, touches the other one
 * and is approaching it. Starting in overlap and going deeper is t = 0. Leaving, standing still,
 * grazing and sliding along a face are not impacts.
 *
 * A radius of 0 makes a sweep a ray cast. If a ray enters exactly at a corner, the normal points
 * back along the ray, as it would for a very small ball. */
#ifndef KADO_SWEEP_H
#define KADO_SWEEP_H

#include <kado/shapes.h>

/* With no hit, the other members are zero. */
typedef struct {
    bool hit;
    double t;
    kado_vec2 point;  /* on the surface of the second shape */
    kado_vec2 normal; /* length 1, from the second shape toward the first */
} kado_impact;

kado_impact kado_sweep_circle_wall(kado_circle circle, kado_vec2 move, kado_wall wall);
kado_impact kado_sweep_circle_aabb(kado_circle circle, kado_vec2 move, kado_aabb box);
kado_impact kado_sweep_circles(kado_circle a, kado_vec2 move, kado_circle b);

/* The point is the middle of the edge along which the boxes touch. If they meet exactly corner to
 * corner, the normal points back along the move. */
kado_impact kado_sweep_aabbs(kado_aabb a, kado_vec2 move, kado_aabb b);

/* Whichever happens first; a, if they tie. */
kado_impact kado_earlier_impact(kado_impact a, kado_impact b);

#endif
