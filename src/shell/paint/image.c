#include "image.h"

#include "image_header.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { KEPT_SIDE = 1024 }; /* larger pictures are shrunk once, so that resizing stays quick */

static SDL_Surface *new_image(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static void premultiply(SDL_Surface *image)
{
    for (int y = 0; y < image->h; y++) {
        uint32_t *row = raster_row(image, y);
        for (int x = 0; x < image->w; x++) {
            uint32_t alpha = row[x] >> 24, pixel = alpha << 24;
            for (int shift = 0; shift < 24 && alpha < 255; shift += 8)
                pixel |= (row[x] >> shift & 0xFF) * alpha / 255 << shift;
            row[x] = alpha < 255 ? pixel : row[x];
        }
    }
}

/* The average of the pixels around a point, the nearer ones counting more. */
static uint32_t sample(const SDL_Surface *image, kado_vec2 at, kado_vec2 reach)
{
    int left = (int)fmax(0, ceil(at.x - reach.x)), right = (int)fmin(image->w - 1, at.x + reach.x);
    int top = (int)fmax(0, ceil(at.y - reach.y)), bottom = (int)fmin(image->h - 1, at.y + reach.y);
    double sums[4] = {0}, total = 0;
    for (int y = top; y <= bottom; y++) {
        const uint32_t *row = raster_row(image, y);
        for (int x = left; x <= right; x++) {
            double weight = (reach.x - fabs(x - at.x)) * (reach.y - fabs(y - at.y));
            for (int i = 0; i < 4; i++)
                sums[i] += weight * (row[x] >> (8 * i) & 0xFF);
            total += weight;
        }
    }
    uint32_t pixel = 0;
    for (int i = 0; i < 4 && total > 0; i++)
        pixel |= (uint32_t)(sums[i] / total + 0.5) << (8 * i);
    return pixel;
}

SDL_Surface *image_resized(const SDL_Surface *image, int width, int height)
{
    SDL_Surface *resized = new_image(width, height);
    kado_vec2 ratio = {(double)image->w / width, (double)image->h / height};
    kado_vec2 reach = {fmax(1, 0.75 * ratio.x), fmax(1, 0.75 * ratio.y)};
    for (int y = 0; resized && y < height; y++)
        for (int x = 0; x < width; x++)
            raster_row(resized, y)[x] = sample(
                image, (kado_vec2){(x + 0.5) * ratio.x - 0.5, (y + 0.5) * ratio.y - 0.5}, reach);
    return resized;
}

static SDL_Surface *turned_upright(const SDL_Surface *image, int orientation)
{
    bool swap = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    SDL_Surface *upright = new_image(swap ? image->h : image->w, swap ? image->w : image->h);
    for (int y = 0; upright && y < image->h; y++)
        for (int x = 0; x < image->w; x++)
            raster_row(upright, swap ? x : y)[swap ? y : x] =
                raster_row(image, flip_y ? image->h - 1 - y : y)[flip_x ? image->w - 1 - x : x];
    return upright;
}

static SDL_Surface *replace(SDL_Surface *old, SDL_Surface *with)
{
    SDL_FreeSurface(old);
    return with;
}

static SDL_Surface *decode(Bytes bytes, int orientation)
{
    SDL_Surface *image = IMG_Load_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), 1);
    if (image)
        image = replace(image, SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_ARGB8888, 0));
    if (!image)
        return NULL;
    premultiply(image);
    double scale = (double)KEPT_SIDE / SDL_max(image->w, image->h);
    if (scale < 1)
        image = replace(
            image, image_resized(image, (int)ceil(image->w * scale), (int)ceil(image->h * scale)));
    return image && orientation > 1 ? replace(image, turned_upright(image, orientation)) : image;
}

SDL_Surface *image_load(const char *path, uint64_t *hash, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, IMAGE_BYTE_LIMIT, &bytes, problem))
        return NULL;
    ImageHeader header = image_header_read(bytes);
    SDL_Surface *image = NULL;
    if (header.width == 0 || header.height == 0)
        problem_refuse(problem, "'%s' is not a PNG or JPEG picture",
                       "'%s' は PNG か JPEG の画像ではありません", path);
    else if (header.width > IMAGE_SIDE_LIMIT || header.height > IMAGE_SIDE_LIMIT)
        problem_refuse(problem, "'%s' is %ux%u; the limit is %d px a side",
                       "'%s' は %ux%u です。縦横とも %d px までにしてください", path,
                       (unsigned)header.width, (unsigned)header.height, IMAGE_SIDE_LIMIT);
    else {
        image = decode(bytes, header.orientation);
        *hash = hash_bytes(HASH_START, bytes.data, bytes.size);
        if (!image)
            problem_refuse(problem, "'%s' is damaged and cannot be read",
                           "'%s' は壊れていて読めません", path);
    }
    free(bytes.data);
    return image;
}
