/* Each frame holds only the pixels that changed, in a palette of their commonest colours. That
 * keeps flat colours exact and the file small. */
#include "gif.h"

#include "number.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 1 << 15, COLORS = 256, UNCHANGED = COLORS - 1 };

/* Colours that agree in the top five bits of each channel. */
typedef struct {
    uint32_t count, color;
    int lead; /* of `color` over the others, in a running majority vote */
} Bin;

struct Gif {
    GifFileType *file;
    FILE *stream;
    int width, height;
    Bin bins[BINS], ranked[BINS];
    uint8_t index_of[BINS];
    GifPixelType *line;
    uint32_t shown[]; /* the last frame */
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    const Gif *gif = file->UserData;
    return (int)fwrite(bytes, 1, (size_t)count, gif->stream);
}

Gif *gif_open(FILE *stream, int width, int height, Problem *problem)
{
    size_t pixels = (size_t)width * (size_t)height;
    Gif *gif = calloc(1, sizeof(Gif) + pixels * sizeof(uint32_t) + (size_t)width);
    GifFileType *file = gif ? EGifOpen(gif, write_bytes, NULL) : NULL;
    if (!file) {
        free(gif);
        problem_out_of_memory(problem);
        return NULL;
    }
    gif->file = file;
    gif->stream = stream;
    gif->width = width;
    gif->height = height;
    gif->line = (GifPixelType *)(gif->shown + pixels);
    memset(gif->shown, 0xFF, pixels * sizeof(uint32_t)); /* no colour, so all will have changed */

    EGifSetGifVersion(file, true);
    EGifPutScreenDesc(file, width, height, 8, 0, NULL);
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE); /* loop for ever */
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, 3, "\1\0\0");
    EGifPutExtensionTrailer(file);
    return gif;
}

static uint32_t bin_of(uint32_t color)
{
    return (color >> 9 & 0x7C00) | (color >> 6 & 0x3E0) | (color >> 3 & 0x1F);
}

/* Counts the changed pixels' colours, and returns the rectangle around them. */
static Area survey(Gif *gif, Pixels frame)
{
    int left = gif->width, right = 0, top = gif->height, bottom = 0;
    memset(gif->bins, 0, sizeof gif->bins);
    for (int y = 0; y < gif->height; y++)
        for (int x = 0; x < gif->width; x++) {
            uint32_t color = pixels_row(frame, y)[x] & 0xFFFFFF;
            if (color == gif->shown[y * gif->width + x])
                continue;
            Bin *bin = &gif->bins[bin_of(color)];
            bin->color = bin->lead == 0 ? color : bin->color;
            bin->lead += bin->color == color ? 1 : -1;
            bin->count++;
            left = int_min(left, x);
            right = int_max(right, x + 1);
            top = int_min(top, y);
            bottom = y + 1;
        }
    return right > left ? (Area){left, top, right - left, bottom - top} : (Area){0, 0, 1, 1};
}

static int squared_distance(uint32_t color, GifColorType other)
{
    int r = (int)(color >> 16) - other.Red, g = (int)(color >> 8 & 0xFF) - other.Green;
    int b = (int)(color & 0xFF) - other.Blue;
    return r * r + g * g + b * b;
}

static void choose_palette(Gif *gif, GifColorType palette[COLORS])
{
    int used = 0, chosen = 0;
    for (int i = 0; i < BINS; i++)
        if (gif->bins[i].count > 0)
            gif->ranked[used++] = gif->bins[i];
    for (; chosen < int_min(used, UNCHANGED); chosen++) {
        int best = chosen;
        for (int i = chosen; i < used; i++)
            best = gif->ranked[i].count > gif->ranked[best].count ? i : best;
        Bin bin = gif->ranked[best];
        gif->ranked[best] = gif->ranked[chosen];
        gif->ranked[chosen] = bin;
        palette[chosen] = (GifColorType){(uint8_t)(bin.color >> 16), (uint8_t)(bin.color >> 8),
                                         (uint8_t)bin.color};
    }
    for (int i = 0; i < used; i++) {
        uint32_t color = gif->ranked[i].color;
        int nearest = 0;
        for (int c = 1; c < chosen; c++)
            if (squared_distance(color, palette[c]) < squared_distance(color, palette[nearest]))
                nearest = c;
        gif->index_of[bin_of(color)] = (uint8_t)nearest;
    }
}

void gif_add(Gif *gif, Pixels frame, int hundredths_of_a_second)
{
    Area changed = survey(gif, frame);
    GifColorType palette[COLORS] = {{0}};
    choose_palette(gif, palette);

    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, hundredths_of_a_second, UNCHANGED};
    GifByteType extension[4];
    EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    EGifPutImageDesc(gif->file, changed.x, changed.y, changed.w, changed.h, false,
                     &(ColorMapObject){COLORS, 8, false, palette});
    for (int y = changed.y; y < changed.y + changed.h; y++) {
        for (int x = changed.x; x < changed.x + changed.w; x++) {
            uint32_t color = pixels_row(frame, y)[x] & 0xFFFFFF,
                     *shown = &gif->shown[y * gif->width + x];
            gif->line[x - changed.x] = color == *shown ? UNCHANGED : gif->index_of[bin_of(color)];
            *shown = color;
        }
        EGifPutLine(gif->file, gif->line, changed.w);
    }
}

void gif_close(Gif *gif)
{
    if (gif)
        EGifCloseFile(gif->file, NULL);
    free(gif);
}
