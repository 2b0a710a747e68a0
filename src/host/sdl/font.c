#include "sdl_host.h"

#include <SDL_ttf.h>

enum { FIRST_SIZE = 16 };

struct HostFont {
    Mapping file; /* read through a stream, each glyph would cost several calls to the system */
    TTF_Font *face;
    int size;
};

HostFont *host_font_open(const char *path)
{
    HostFont *font = calloc(1, sizeof(HostFont));
    if (!font || TTF_Init() != 0) {
        free(font);
        return NULL;
    }
    font->file = platform_map(path);
    font->size = FIRST_SIZE;
    if (font->file.data && font->file.size <= INT32_MAX)
        font->face = TTF_OpenFontRW(SDL_RWFromConstMem(font->file.data, (int)font->file.size), 1,
                                    FIRST_SIZE);
    if (!font->face) {
        host_font_close(font);
        return NULL;
    }
    TTF_SetFontHinting(font->face, TTF_HINTING_LIGHT);
    return font;
}

void host_font_close(HostFont *font)
{
    if (font->face)
        TTF_CloseFont(font->face);
    TTF_Quit();
    platform_unmap(font->file);
    free(font);
}

const char *host_font_family(const HostFont *font)
{
    const char *family = TTF_FontFaceFamilyName(font->face);
    return family ? family : "";
}

bool host_font_has(const HostFont *font, uint32_t character)
{
    return TTF_GlyphIsProvided32(font->face, character) != 0;
}

/* Takes the alpha of a rendered glyph, less its empty rows: SDL_ttf gives it a whole line. */
static void keep_coverage(Glyph *glyph, const SDL_Surface *surface)
{
    Pixels drawn = {surface->pixels, surface->w, surface->h, surface->pitch / 4};
    int top = drawn.height, bottom = 0;
    for (int y = 0; y < drawn.height; y++)
        for (int x = 0; x < drawn.width; x++)
            if (pixels_row(drawn, y)[x] >> 24) {
                top = SDL_min(top, y);
                bottom = y + 1;
            }
    glyph->coverage = bottom > top ? malloc((size_t)drawn.width * (size_t)(bottom - top)) : NULL;
    if (!glyph->coverage)
        return;
    glyph->width = drawn.width;
    glyph->height = bottom - top;
    glyph->top += top;
    for (int y = top; y < bottom; y++)
        for (int x = 0; x < drawn.width; x++)
            glyph->coverage[(y - top) * drawn.width + x] = (uint8_t)(pixels_row(drawn, y)[x] >> 24);
}

Glyph host_font_render(HostFont *font, uint32_t character, int size, int outline)
{
    if (font->size != size && TTF_SetFontSize(font->face, size) == 0)
        font->size = size;
    Glyph glyph = {.coverage = NULL};
    int left = 0, top = 0;
    TTF_GlyphMetrics32(font->face, character, &left, NULL, NULL, &top, &glyph.advance);
    /* SDL_ttf moves a glyph that sticks out to the left or above the line. */
    glyph.left = SDL_min(left, 0) - outline;
    glyph.top = -SDL_max(top, TTF_FontAscent(font->face)) - outline;

    if (outline > 0)
        TTF_SetFontOutline(font->face, outline);
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(font->face, character, (SDL_Color){255, 255, 255, 255});
    if (outline > 0)
        TTF_SetFontOutline(font->face, 0);
    if (surface)
        keep_coverage(&glyph, surface);
    SDL_FreeSurface(surface);
    return glyph;
}
