/* Rectangles of whole pixels. */
#ifndef KADO_AREA_H
#define KADO_AREA_H

#include "host.h"
#include "number.h"
#include "rect.h"

static inline bool area_is_empty(Area area)
{
    return area.w <= 0 || area.h <= 0;
}

static inline Area area_within(Area area, Area limit)
{
    int x = int_max(area.x, limit.x), y = int_max(area.y, limit.y);
    return (Area){x, y, int_min(area.x + area.w, limit.x + limit.w) - x,
                  int_min(area.y + area.h, limit.y + limit.h) - y};
}

/* The pixels within a limit that a box touches; none, if it is not finite. */
static inline Area area_around(kado_aabb box, Area limit)
{
    if (!isfinite(box.min.x + box.min.y + box.max.x + box.max.y))
        return (Area){0, 0, 0, 0};
    int right = limit.x + limit.w, bottom = limit.y + limit.h;
    int x = (int)kado_clamp(box.min.x, limit.x, right);
    int y = (int)kado_clamp(box.min.y, limit.y, bottom);
    return (Area){x, y, (int)kado_clamp(box.max.x + 1, limit.x, right) - x,
                  (int)kado_clamp(box.max.y + 1, limit.y, bottom) - y};
}

static inline Rect rect_of(Area area)
{
    return (Rect){area.x, area.y, area.w, area.h};
}

#endif
