/* A frame as a list of things to paint, back to front, in pixels. It becomes pixels (render.h) or
 * SVG (svg.h), and two of them tell which parts of a window have changed (damage.h). */
#ifndef KADO_DISPLAY_LIST_H
#define KADO_DISPLAY_LIST_H

#include "font.h"
#include "image_cache.h"
#include "raster.h"

typedef enum { ITEM_BOX, ITEM_DISC, ITEM_LINE, ITEM_POLYGON, ITEM_TEXT, ITEM_PICTURE } ItemKind;

typedef struct {
    int x, y, width; /* from the start of its baseline */
    Lettering lettering;
    kado_color halo; /* a rim as wide as the item's stroke */
    int start;       /* in the list's letters */
} TextItem;

typedef struct {
    const Picture *picture;
    Area part; /* of the picture's own pixels */
    Placement placement;
} PictureItem;

typedef struct {
    ItemKind kind;
    Paint paint;
    double stroke; /* the width of a line or an outline; 0 fills the shape */
    union {
        struct {
            Rect rect;
            double round;
        } box;
        kado_circle disc;
        struct {
            kado_vec2 from, to;
        } line;
        struct {
            int start, count; /* in the list's points */
            bool is_tile;     /* filled, and larger by TILE_RIM */
        } polygon;
        TextItem text;
        PictureItem picture;
    };

    /* The list fills these in. */
    Area clip;
    Area area;     /* all that it may touch */
    uint64_t hash; /* of all that decides its pixels */
} Item;

/* Zero is an empty one. Should memory run out, items are left out. */
typedef struct {
    int width, height;
    Area clip; /* for the items to come */
    Item *items;
    kado_vec2 *points;
    char *letters;
    int count, point_count, letter_count;
    int capacity, point_capacity, letter_capacity;
} DisplayList;

void display_list_begin(DisplayList *list, int width, int height);
void display_list_free(DisplayList *list);

/* One that could not be seen is left out. */
void display_list_add(DisplayList *list, Item item);
void display_list_add_polygon(DisplayList *list, Item item, const kado_vec2 points[], int count);
void display_list_add_text(DisplayList *list, Item item, const char *text);
/* Drops the items from `from` on that are the same as one from `start` up to there. */
void display_list_drop_repeats(DisplayList *list, int start, int from);

/* One more word in a hash. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

#endif
