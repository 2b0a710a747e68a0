/* Smooth shapes on pixels.
 *
 * SDL's renderers either need a GPU or snap shapes to whole pixels. Here each shape is a signed
 * distance: a pixel half a pixel inside is covered, and one half a pixel outside is not. So the
 * window, a screenshot and a GIF get the same pixels, with or without a display. */
#ifndef KADO_RASTER_H
#define KADO_RASTER_H

#include "area.h"

#include <kado/canvas.h>

typedef struct {
    kado_color rgb;
    double opacity;
} Paint;

/* The pixels that are looked at. Each comes out the same, whichever others are with it. */
typedef struct {
    Pixels pixels;
    Area area;
} Patch;

/* A picture fills the box, is mirrored, and is then turned about the box's centre. */
typedef struct {
    Rect box;
    double angle; /* radians, clockwise */
    bool flip_x, flip_y;
    bool crisp; /* these four are as in a kado_pose, and the numbers are from 0 to 1 */
    double fade;
    kado_color tint;
    double tint_amount;
} Placement;

static inline uint32_t packed(kado_color color)
{
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

/* A stroke of 0 fills the shape; any other is the width of an outline centred on its edge. */
void raster_box(Patch patch, Rect box, double round, double stroke, Paint paint);
void raster_disc(Patch patch, kado_circle disc, double stroke, Paint paint);
void raster_polygon(Patch patch, const kado_vec2 points[], int count, double stroke, Paint paint);
/* Two soft edges that meet let some of the background through. A polygon that is this much larger
 * covers every pixel whose centre is inside it, so it meets the next with no hairline. */
#define TILE_RIM 0.5 /* px */
void raster_tile(Patch patch, const kado_vec2 points[], int count, Paint paint);
/* A line with round ends, which join without cracks. */
void raster_line(Patch patch, kado_vec2 from, kado_vec2 to, double width, Paint paint);

/* What each of those does to an area. It may say "a part" when in doubt. */
typedef enum { COVERS_NONE, COVERS_PART, COVERS_ALL } Cover;
static inline Cover raster_box_cover(Area area, Rect box, double round, double stroke)
{
    double margin = kado_clamp(round, 0, INFINITY) + stroke / 2 + 1;
    bool well_inside = area.x >= box.x + margin && area.x + area.w <= box.x + box.w - margin &&
                       area.y >= box.y + margin && area.y + area.h <= box.y + box.h - margin;
    return !well_inside ? COVERS_PART : stroke > 0 ? COVERS_NONE : COVERS_ALL;
}

Cover raster_disc_cover(Area area, kado_circle disc, double stroke);
Cover raster_polygon_cover(Area area, const kado_vec2 points[], int count, double stroke);
Cover raster_line_cover(Area area, kado_vec2 from, kado_vec2 to, double width);

/* With the pen at (x, y). */
void raster_glyph(Patch patch, Glyph glyph, int x, int y, Paint paint);
/* Pixel for pixel; upright, by the nearest pixel; and smoothly or turned, which is slowest. */
void raster_image(Patch patch, Pixels image, int x, int y);
void raster_image_upright(Patch patch, Pixels image, Placement placement);
void raster_image_placed(Patch patch, Pixels image, Placement placement);

#endif
