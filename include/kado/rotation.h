/* Rotations, in the library kado::bodies.
 *
 * A rotation is the unit vector that (1, 0) turns into: (cos θ, sin θ). It goes from +x toward +y,
 * which on a screen is clockwise. Using one takes only arithmetic. */
#ifndef KADO_ROTATION_H
#define KADO_ROTATION_H

#include <kado/polygon.h>

/* The same to the last bit on every system, which sin() and cos() are not, and exact at every
 * multiple of 90. */
kado_vec2 kado_rotation(double degrees);

/* Turning one rotation by another adds their angles. */
static inline kado_vec2 kado_rotate(kado_vec2 v, kado_vec2 rotation)
{
    return kado_add_scaled(kado_scale(v, rotation.x), kado_perpendicular(v), rotation.y);
}

static inline kado_vec2 kado_rotate_back(kado_vec2 v, kado_vec2 rotation)
{
    return kado_rotate(v, (kado_vec2){rotation.x, -rotation.y});
}

/* The polygon turned about (0, 0), and then moved so that (0, 0) is at the position. */
kado_polygon kado_polygon_placed(const kado_polygon *polygon, kado_vec2 position,
                                 kado_vec2 rotation);

#endif
