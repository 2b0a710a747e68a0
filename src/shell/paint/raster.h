/* Smooth shapes on a surface, in pixels.
 *
 * SDL's renderers either need a GPU or snap shapes to whole pixels. Here each shape is a signed
 * distance: a pixel half a pixel inside is covered, and one half a pixel outside is not. So the
 * window, a screenshot and a GIF get the same pixels, with or without a display. */
#ifndef KADO_RASTER_H
#define KADO_RASTER_H

#include "rect.h"

#include <SDL.h>
#include <kado/canvas.h>

typedef struct {
    kado_color rgb;
    double opacity;
} Paint;

/* The surface that all of these draw on. They keep within its clip rectangle. */
SDL_Surface *raster_new(int width, int height);

/* A stroke of 0 fills the shape; any other is the width of an outline centred on its edge. */
void raster_box(SDL_Surface *target, Rect box, double round, double stroke, Paint paint);
void raster_disc(SDL_Surface *target, kado_circle disc, double stroke, Paint paint);
/* A line with round ends, which join without cracks. */
void raster_line(SDL_Surface *target, kado_vec2 from, kado_vec2 to, double width, Paint paint);
void raster_triangle(SDL_Surface *target, kado_vec2 a, kado_vec2 b, kado_vec2 c, Paint paint);

/* Both take ARGB8888. A stencil gives only its alpha; an image's colours are premultiplied. */
void raster_stencil(SDL_Surface *target, const SDL_Surface *stencil, int x, int y, Paint paint);
void raster_image(SDL_Surface *target, const SDL_Surface *image, int x, int y);

static inline uint32_t *raster_row(const SDL_Surface *surface, int y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

#endif
