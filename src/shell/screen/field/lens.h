/* Between a field's coordinates and the screen's. */
#ifndef KADO_LENS_H
#define KADO_LENS_H

#include "rect.h"

typedef struct {
    kado_vec2 origin; /* where the field's (0, 0) is on the screen */
    double scale;     /* layout units in one of the field's */
} Lens;

/* Shows all of a field in a rectangle of its shape. */
static inline Lens lens_over(Rect rect, kado_vec2 field)
{
    return (Lens){{rect.x, rect.y}, rect.w / field.x};
}

static inline kado_vec2 field_to_screen(Lens lens, kado_vec2 point)
{
    return kado_add_scaled(lens.origin, point, lens.scale);
}

static inline kado_vec2 field_from_screen(Lens lens, kado_vec2 point)
{
    return kado_scale(kado_sub(point, lens.origin), 1 / lens.scale);
}

static inline Rect box_to_screen(Lens lens, kado_aabb box)
{
    kado_vec2 min = field_to_screen(lens, box.min), max = field_to_screen(lens, box.max);
    return (Rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

#endif
