#include "display_list.h"

#include <string.h>

void display_list_begin(DisplayList *list, int width, int height)
{
    list->width = width;
    list->height = height;
    list->clip = (Area){0, 0, width, height};
    list->count = list->point_count = list->letter_count = 0;
}

void display_list_free(DisplayList *list)
{
    free(list->items);
    free(list->points);
    free(list->letters);
    *list = (DisplayList){.count = 0};
}

static kado_aabb bounds_of_points(const kado_vec2 points[], int count)
{
    kado_aabb bounds = {points[0], points[0]};
    for (int i = 0; i < count; i++) {
        if (!isfinite(points[i].x + points[i].y))
            return (kado_aabb){points[i], points[i]};
        bounds.min = (kado_vec2){fmin(bounds.min.x, points[i].x), fmin(bounds.min.y, points[i].y)};
        bounds.max = (kado_vec2){fmax(bounds.max.x, points[i].x), fmax(bounds.max.y, points[i].y)};
    }
    return bounds;
}

static kado_aabb bounds_of_text(TextItem text)
{
    double size = text.lettering.size; /* glyphs stick out a little on every side */
    return (kado_aabb){{text.x - size / 2, text.y - 1.25 * size},
                       {text.x + text.width + size / 2, text.y + size / 2}};
}

static kado_aabb bounds_of_picture(Placement placement)
{
    kado_aabb box = rect_bounds(placement.box);
    kado_circle turning = {kado_aabb_center(box), kado_length(kado_aabb_size(box)) / 2};
    return kado_aabb_grown(placement.angle == 0 ? box : kado_circle_bounds(turning), 1);
}

static kado_aabb bounds_of(const DisplayList *list, const Item *item)
{
    switch (item->kind) {
    case ITEM_BOX:
        return rect_bounds(item->box.rect);
    case ITEM_DISC:
        return kado_circle_bounds((kado_circle){item->disc.center, item->disc.radius + 0.5});
    case ITEM_LINE:
        return bounds_of_points((kado_vec2[]){item->line.from, item->line.to}, 2);
    case ITEM_POLYGON:
        return kado_aabb_grown(
            bounds_of_points(list->points + item->polygon.start, item->polygon.count),
            item->polygon.is_tile ? TILE_RIM : 0);
    case ITEM_TEXT:
        return kado_aabb_grown(bounds_of_text(item->text), item->stroke);
    case ITEM_PICTURE:
        break;
    }
    return bounds_of_picture(item->picture.placement);
}

/* A word at a time, where hash_bytes() would take eight steps: a gas has thousands of items. */
static uint64_t with_numbers(uint64_t hash, const double numbers[], int count)
{
    for (int i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &numbers[i], sizeof bits);
        hash = hash_mix(hash, bits);
    }
    return hash;
}

static uint64_t with_pair(uint64_t hash, kado_vec2 a, kado_vec2 b)
{
    return with_numbers(hash, (double[]){a.x, a.y, b.x, b.y}, 4);
}

static uint64_t with_rect(uint64_t hash, Rect rect)
{
    return with_numbers(hash, (double[]){rect.x, rect.y, rect.w, rect.h}, 4);
}

static uint64_t with_text(uint64_t hash, TextItem text, const char *letters)
{
    Lettering how = text.lettering;
    hash = hash_bytes(hash, (const uint8_t *)letters, strlen(letters));
    return with_numbers(
        hash, (double[]){text.x, text.y, how.face, how.size, how.tabular, packed(text.halo)}, 6);
}

static uint64_t with_picture(uint64_t hash, PictureItem item)
{
    Placement at = item.placement;
    hash = with_rect(with_rect(hash_mix(hash, item.picture->hash), at.box), rect_of(item.part));
    return with_numbers(hash,
                        (double[]){at.angle, at.flip_x, at.flip_y, at.crisp, at.fade,
                                   packed(at.tint), at.tint_amount},
                        7);
}

static uint64_t hash_of(const DisplayList *list, const Item *item)
{
    uint64_t hash = hash_mix(HASH_START, (uint64_t)item->kind << 32 | packed(item->paint.rgb));
    hash = with_numbers(hash, (double[]){item->paint.opacity, item->stroke}, 2);
    hash = with_rect(hash, rect_of(item->area));
    switch (item->kind) {
    case ITEM_BOX:
        return with_numbers(with_rect(hash, item->box.rect), &item->box.round, 1);
    case ITEM_DISC:
        return with_pair(hash, item->disc.center, (kado_vec2){item->disc.radius, 0});
    case ITEM_LINE:
        return with_pair(hash, item->line.from, item->line.to);
    case ITEM_POLYGON:
        for (int i = 0; i < item->polygon.count; i++)
            hash = with_pair(hash, list->points[item->polygon.start + i], (kado_vec2){0, 0});
        return hash_mix(hash, item->polygon.is_tile);
    case ITEM_TEXT:
        return with_text(hash, item->text, list->letters + item->text.start);
    case ITEM_PICTURE:
        break;
    }
    return with_picture(hash, item->picture);
}

/* Makes an array, given as a member of the list, hold `needed` elements. */
#define MAKE_ROOM(array, capacity, needed)                                                         \
    ((needed) <= (capacity) ||                                                                     \
     ((array) = grown(array, &(capacity), needed, sizeof *(array)), (needed) <= (capacity)))

/* As it was, if memory has run out. */
static void *grown(void *array, int *capacity, int needed, size_t element_size)
{
    void *larger = realloc(array, 2 * (size_t)needed * element_size);
    if (larger)
        *capacity = 2 * needed;
    return larger ? larger : array;
}

void display_list_add(DisplayList *list, Item item)
{
    item.clip = list->clip;
    item.area = area_around(kado_aabb_grown(bounds_of(list, &item), item.stroke / 2), list->clip);
    if (area_is_empty(item.area) || !(item.paint.opacity > 0) ||
        !MAKE_ROOM(list->items, list->capacity, list->count + 1))
        return;
    item.hash = hash_of(list, &item);
    list->items[list->count++] = item;
}

void display_list_add_polygon(DisplayList *list, Item item, const kado_vec2 points[], int count)
{
    if (count < 2 || !MAKE_ROOM(list->points, list->point_capacity, list->point_count + count))
        return;
    item.polygon.start = list->point_count;
    item.polygon.count = count;
    memcpy(list->points + list->point_count, points, (size_t)count * sizeof(kado_vec2));
    list->point_count += count;
    display_list_add(list, item);
}

void display_list_add_text(DisplayList *list, Item item, const char *text)
{
    int size = (int)strlen(text) + 1;
    if (!MAKE_ROOM(list->letters, list->letter_capacity, list->letter_count + size))
        return;
    item.text.start = list->letter_count;
    memcpy(list->letters + list->letter_count, text, (size_t)size);
    list->letter_count += size;
    display_list_add(list, item);
}

static int compare_hashes(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

void display_list_drop_repeats(DisplayList *list, int start, int from)
{
    size_t count = (size_t)(from - start);
    uint64_t *earlier = count > 0 ? malloc(count * sizeof(uint64_t)) : NULL;
    if (!earlier)
        return;
    for (int i = start; i < from; i++)
        earlier[i - start] = list->items[i].hash;
    qsort(earlier, count, sizeof(uint64_t), compare_hashes);
    int kept = from;
    for (int i = from; i < list->count; i++)
        if (!bsearch(&list->items[i].hash, earlier, count, sizeof(uint64_t), compare_hashes))
            list->items[kept++] = list->items[i];
    list->count = kept;
    free(earlier);
}
