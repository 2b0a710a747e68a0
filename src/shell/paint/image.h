/* Loading and resizing pictures. They are ARGB8888 with premultiplied colours, so that the colour
 * of an invisible pixel cannot bleed into its neighbours. The caller frees what is returned. */
#ifndef KADO_IMAGE_H
#define KADO_IMAGE_H

#include "file.h"
#include "raster.h"

#define IMAGE_BYTE_LIMIT (64 * MIB)
enum { IMAGE_SIDE_LIMIT = 8192 };

/* A PNG or JPEG, whatever its name. The hash is of the file's bytes. */
SDL_Surface *image_load(const char *path, uint64_t *hash, Problem *problem);
SDL_Surface *image_resized(const SDL_Surface *image, int width, int height);

#endif
