#include "sdl_host.h"

#include <SDL_image.h>
#include <errno.h>

static SDL_Surface *load(Bytes file)
{
    SDL_RWops *source = SDL_RWFromConstMem(file.data, (int)file.size);
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
    enum { SVG_SIDE = 1024 };
    if (source && file.data[0] != 0x89 && file.data[0] != 0xFF) { /* neither a PNG nor a JPEG */
        SDL_Surface *drawn = IMG_LoadSizedSVG_RW(source, SVG_SIDE, SVG_SIDE);
        SDL_RWclose(source);
        return drawn;
    }
#endif
    return IMG_Load_RW(source, 1);
}

Pixels host_decode_picture(Bytes file)
{
    errno = 0; /* SDL_image has many words for a failed malloc, but leaves its errno */
    SDL_Surface *loaded = load(file);
    SDL_Surface *image =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    Pixels pixels = image ? pixels_new(image->w, image->h) : (Pixels){.data = NULL};
    if (pixels.data)
        SDL_PremultiplyAlpha(image->w, image->h, SDL_PIXELFORMAT_ARGB8888, image->pixels,
                             image->pitch, SDL_PIXELFORMAT_ARGB8888, pixels.data,
                             4 * pixels.stride);
    SDL_FreeSurface(image);
    return pixels;
}

/* It is made in memory, since IMG_SavePNG reports success on a full disk. */
Bytes host_encode_png(Pixels pixels, bool with_alpha)
{
    int capacity = 5 * pixels.width * pixels.height + 4096; /* more than noise would need */
    Bytes png = {malloc((size_t)capacity), 0};
    SDL_RWops *memory = png.data ? SDL_RWFromMem(png.data, capacity) : NULL;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data, pixels.width, pixels.height, 32, 4 * pixels.stride,
        with_alpha ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB888);
    if (memory && surface && IMG_SavePNG_RW(surface, memory, 0) == 0)
        png.size = (size_t)SDL_RWtell(memory);
    if (memory)
        SDL_RWclose(memory);
    SDL_FreeSurface(surface);
    if (png.size > 0)
        return png;
    free(png.data);
    errno = ENOMEM; /* nothing else can go wrong in memory */
    return (Bytes){NULL, 0};
}
