#include "gallery.h"

#include <string.h>

enum { LARGEST_COPY = 4096 };

static void release(Gallery *gallery, Picture *picture)
{
    for (int i = 0; i < GALLERY_COPIES; i++)
        if (gallery->copies[i].of == picture->image) {
            SDL_FreeSurface(gallery->copies[i].image);
            gallery->copies[i] = (SizedCopy){0};
        }
    SDL_FreeSurface(picture->image);
    picture->image = NULL;
}

static Picture *find(Gallery *gallery, const char *path)
{
    for (int i = 0; i < GALLERY_SIZE; i++)
        if (strcmp(gallery->pictures[i].path.text, path) == 0)
            return &gallery->pictures[i];
    return NULL;
}

bool gallery_load(Gallery *gallery, const char *path, Problem *problem)
{
    uint64_t hash = 0;
    SDL_Surface *image = image_load(path, &hash, problem);
    Picture *picture = find(gallery, path);
    if (picture && !image)
        return false;
    if (!picture) {
        picture = &gallery->pictures[gallery->next_picture];
        gallery->next_picture = (gallery->next_picture + 1) % GALLERY_SIZE;
    }
    release(gallery, picture);
    *picture = (Picture){path_print("%s", path), image, image ? hash : 0};
    return image != NULL;
}

const Picture *gallery_get(Gallery *gallery, const char *path)
{
    static const Picture none = {.image = NULL};
    Problem unshown;
    if (path[0] && !find(gallery, path))
        gallery_load(gallery, path, &unshown);
    const Picture *picture = path[0] ? find(gallery, path) : NULL;
    return picture ? picture : &none;
}

static const SDL_Surface *copy_at(Gallery *gallery, const SDL_Surface *image, int width, int height)
{
    for (int i = 0; i < GALLERY_COPIES; i++) {
        const SizedCopy *copy = &gallery->copies[i];
        if (copy->of == image && copy->image && copy->image->w == width && copy->image->h == height)
            return copy->image;
    }
    SizedCopy *copy = &gallery->copies[gallery->next_copy];
    gallery->next_copy = (gallery->next_copy + 1) % GALLERY_COPIES;
    SDL_FreeSurface(copy->image);
    *copy = (SizedCopy){image, image_resized(image, width, height)};
    return copy->image;
}

void gallery_draw(Gallery *gallery, Painter *painter, const SDL_Surface *image, Rect box)
{
    /* Rounding sizes up keeps tiles from leaving hairlines between them. */
    double unit = painter->unit, width = ceil(box.w * unit - 0.01),
           height = ceil(box.h * unit - 0.01);
    if (!(width >= 1 && height >= 1 && width <= LARGEST_COPY && height <= LARGEST_COPY) ||
        !rects_overlap(box, painter->screen))
        return;
    const SDL_Surface *copy = copy_at(gallery, image, (int)width, (int)height);
    if (copy)
        raster_image(painter->target, copy, (int)round(box.x * unit), (int)round(box.y * unit));
}

void gallery_close(Gallery *gallery)
{
    for (int i = 0; i < GALLERY_SIZE; i++)
        release(gallery, &gallery->pictures[i]);
}
