#include "image_cache.h"

#include <string.h>

#define COPIES_BUDGET (128 * MIB)

static Picture *find(ImageCache *cache, const char *path)
{
    Picture *picture = cache->first;
    while (picture && strcmp(picture->path.text, path) != 0)
        picture = picture->next;
    return picture;
}

static bool load(ImageCache *cache, const char *path, ImageLoader *loader, Problem *problem)
{
    Picture *picture = find(cache, path);
    if (!picture) {
        picture = malloc(sizeof(Picture));
        if (!picture)
            return problem_out_of_memory(problem);
        *picture = (Picture){.path = path_print("%s", path), .next = cache->first};
        cache->first = picture;
    }
    uint64_t hash = 0;
    Pixels pixels = loader(platform_any_case(path).text, &hash, problem);
    if (!pixels.data)
        return false;
    free(picture->pixels.data);
    picture->pixels = pixels;
    picture->hash = hash;
    return true;
}

bool image_cache_load(ImageCache *cache, const char *path, Problem *problem)
{
    return load(cache, path, image_load, problem);
}

const Picture *image_cache_keep(ImageCache *cache, const char *path, ImageLoader *loader,
                                Problem *problem)
{
    const Picture *picture = find(cache, path);
    return (picture && picture->pixels.data) || load(cache, path, loader, problem)
               ? find(cache, path)
               : NULL;
}

static const Picture *get(ImageCache *cache, const char *path, ImageLoader *loader)
{
    static const Picture none = {.hash = 0};
    Picture *picture = find(cache, path);
    if (picture || !path[0])
        return picture ? picture : &none;
    Problem problem;
    bool flawed = !load(cache, path, loader, &problem) &&
                  platform_path_kind(platform_any_case(path).text) != PATH_MISSING;
    picture = find(cache, path);
    if (picture && flawed)
        picture->flaw = malloc(sizeof(Problem));
    if (picture && picture->flaw)
        *picture->flaw = problem;
    return picture ? picture : &none;
}

const Picture *image_cache_get(ImageCache *cache, const char *path)
{
    return get(cache, path, image_load);
}

const Picture *image_cache_get_sprite(ImageCache *cache, const char *path)
{
    return get(cache, path, image_load_sprite);
}

/* A large sprite that keeps changing its size would fill every slot. The oldest copies go. */
static void keep_to_budget(ImageCache *cache)
{
    size_t bytes = 0;
    for (int age = 1; age <= SIZED_COPIES; age++) {
        SizedCopy *copy = &cache->copies[(cache->next_copy + SIZED_COPIES - age) % SIZED_COPIES];
        bytes += sizeof(uint32_t) * (size_t)copy->pixels.width * (size_t)copy->pixels.height;
        if (bytes > COPIES_BUDGET) {
            free(copy->pixels.data);
            *copy = (SizedCopy){.of = 0};
        }
    }
}

Pixels image_cache_sized(ImageCache *cache, const Picture *picture, Area part, int width,
                         int height)
{
    for (int i = 0; i < SIZED_COPIES; i++) {
        const SizedCopy *copy = &cache->copies[i];
        if (copy->of == picture->hash && copy->pixels.width == width &&
            copy->pixels.height == height && memcmp(&copy->part, &part, sizeof part) == 0)
            return copy->pixels;
    }
    keep_to_budget(cache);
    SizedCopy *copy = &cache->copies[cache->next_copy];
    cache->next_copy = (cache->next_copy + 1) % SIZED_COPIES;
    free(copy->pixels.data);
    *copy =
        (SizedCopy){picture->hash, part, image_resized(picture_part(picture, part), width, height)};
    return copy->pixels;
}

void image_cache_close(ImageCache *cache)
{
    for (Picture *picture = cache->first, *next; picture; picture = next) {
        next = picture->next;
        free(picture->pixels.data);
        free(picture->flaw);
        free(picture);
    }
    for (int i = 0; i < SIZED_COPIES; i++)
        free(cache->copies[i].pixels.data);
    *cache = (ImageCache){.first = NULL};
}
