/* Contacts: do two shapes touch now, where, and which way is out? */
#ifndef KADO_CONTACT_H
#define KADO_CONTACT_H

#include <kado/shapes.h>

/* Touching is a hit, with depth 0. With no hit, the other members are zero. */
typedef struct {
    bool hit;
    kado_vec2 point;  /* on the surface of the second shape */
    kado_vec2 normal; /* length 1, from the second shape toward the first */
    double depth;     /* moving the first shape this far along the normal separates them */
} kado_contact;

/* Equal centres give the normal (0, -1). */
kado_contact kado_collide_circles(kado_circle a, kado_circle b);

/* If the centre is in or on the box, the normal is that of the nearest side. A tie goes to the
 * first of left, right, top and bottom. kado_region_of(circle.center, box) names the side or
 * corner. */
kado_contact kado_collide_circle_aabb(kado_circle circle, kado_aabb box);

/* A circle wholly behind the wall is still in contact with it. */
kado_contact kado_collide_circle_wall(kado_circle circle, kado_wall wall);

/* The normal is the shortest way out; the point is the middle of the overlap on that face. */
kado_contact kado_collide_aabbs(kado_aabb a, kado_aabb b);

#endif
