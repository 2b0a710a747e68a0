/* Loads a slide's picture, large enough for a projector. */
#ifndef KADO_SLIDE_PICTURE_H
#define KADO_SLIDE_PICTURE_H

#include "image.h"

/* librsvg's program, which draws an SVG's words. SDL_image leaves them out. */
#define SVG_PROGRAM "rsvg-convert"

Pixels slide_picture_load(const char *path, uint64_t *hash, Problem *problem);

#endif
