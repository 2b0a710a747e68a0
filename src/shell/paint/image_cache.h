/* The sprites and the user's pictures, with copies at the sizes that they are drawn at. */
#ifndef KADO_IMAGE_CACHE_H
#define KADO_IMAGE_CACHE_H

#include "image.h"

enum { SIZED_COPIES = 96 };

/* It keeps its address until the cache is closed. */
typedef struct Picture {
    Path path;
    Pixels pixels; /* none if it could not be loaded */
    uint64_t hash; /* of its file, or 0 */
    Problem *flaw; /* of a file that image_cache_get() found, and could not load; or NULL */
    struct Picture *next;
} Picture;

static inline Pixels picture_part(const Picture *picture, Area part)
{
    Pixels whole = picture->pixels;
    return (Pixels){pixels_row(whole, part.y) + part.x, part.w, part.h, whole.stride};
}

typedef struct {
    uint64_t of; /* a picture's hash */
    Area part;
    Pixels pixels;
} SizedCopy;

/* Zero is an empty one. */
typedef struct {
    Picture *first;
    SizedCopy copies[SIZED_COPIES];
    int next_copy; /* to be replaced */
} ImageCache;

/* Reads the file, afresh. A failure leaves any earlier picture of that path in place. */
bool image_cache_load(ImageCache *cache, const char *path, Problem *problem);
/* Loads it in this way, unless it is there already. NULL on failure. */
const Picture *image_cache_keep(ImageCache *cache, const char *path, ImageLoader *loader,
                                Problem *problem);
/* Loads it the first time. One that fails is not tried again, and the empty path names none. */
const Picture *image_cache_get(ImageCache *cache, const char *path);
/* The same for a game's sprite, which keeps its size. */
const Picture *image_cache_get_sprite(ImageCache *cache, const char *path);
/* A part of a picture at a size. It lasts until the next call. */
Pixels image_cache_sized(ImageCache *cache, const Picture *picture, Area part, int width,
                         int height);
void image_cache_close(ImageCache *cache);

#endif
