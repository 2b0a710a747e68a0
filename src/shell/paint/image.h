/* Loading and resizing pictures. The caller frees the data, which is NULL on failure. */
#ifndef KADO_IMAGE_H
#define KADO_IMAGE_H

#include "host.h"

#define IMAGE_BYTE_LIMIT (64 * MIB)
enum { IMAGE_SIDE_LIMIT = 8192, IMAGE_LARGE_SIDE = 2048 };

typedef Pixels ImageLoader(const char *path, uint64_t *hash, Problem *problem);

/* A PNG or JPEG, whatever its name. The hash is of the file's bytes. */
Pixels image_load(const char *path, uint64_t *hash, Problem *problem);
/* The same, for one that may fill the screen. */
Pixels image_load_large(const char *path, uint64_t *hash, Problem *problem);
/* The same, but a long background or a sheet of frames is not made smaller. */
Pixels image_load_sprite(const char *path, uint64_t *hash, Problem *problem);
Pixels image_resized(Pixels image, int width, int height);

#endif
