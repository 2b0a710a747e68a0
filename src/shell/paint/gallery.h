/* The sprites and the user's pictures, kept at the sizes they are drawn at so that they are sharp.
 */
#ifndef KADO_GALLERY_H
#define KADO_GALLERY_H

#include "image.h"
#include "painter.h"

enum { GALLERY_SIZE = 24, GALLERY_COPIES = 32 };

typedef struct {
    Path path;
    SDL_Surface *image; /* NULL if it could not be loaded */
    uint64_t hash;
} Picture;

typedef struct {
    const SDL_Surface *of;
    SDL_Surface *image;
} SizedCopy;

typedef struct {
    Picture pictures[GALLERY_SIZE];
    SizedCopy copies[GALLERY_COPIES];
    int next_picture, next_copy; /* to be replaced */
} Gallery;

/* Reads the file, afresh. A failure leaves any earlier picture of that path in place. */
bool gallery_load(Gallery *gallery, const char *path, Problem *problem);
/* Loads it the first time. One that fails is not tried again. */
const Picture *gallery_get(Gallery *gallery, const char *path);
void gallery_draw(Gallery *gallery, Painter *painter, const SDL_Surface *image, Rect box);
void gallery_close(Gallery *gallery);

#endif
