/* Stands in for slide_picture.c in the page, where the browser draws an SVG. */
#include "slide_picture.h"

Pixels slide_picture_load(const char *path, uint64_t *hash, Problem *problem)
{
    return image_load_large(path, hash, problem);
}
