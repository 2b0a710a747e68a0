#include "font.h"

#include <stdlib.h>

enum { GLYPH_SLOTS = 4096, FIRST_SIZE = 16 };

/* Those with Japanese come first. A system's own paths simply do not exist on the others. */
static const char *const SYSTEM_FONTS[] = {
    "/usr/share/fonts/truetype/bizud-gothic/BIZUDPGothic-Bold.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc",
    "C:/Windows/Fonts/meiryob.ttc",
    "C:/Windows/Fonts/YuGothB.ttc",
    "/System/Library/Fonts/ヒラギノ角ゴシック W6.ttc",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf",
    "C:/Windows/Fonts/arialbd.ttf",
};

static TTF_Font *open_font(const char *path)
{
    return platform_path_kind(path) == PATH_FILE ? TTF_OpenFont(path, FIRST_SIZE) : NULL;
}

bool fonts_open(Fonts *fonts, const char *assets, const char *file, Problem *problem)
{
    *fonts = (Fonts){.sizes = {FIRST_SIZE, FIRST_SIZE}};
    if (TTF_Init() != 0)
        return problem_fail(problem, "SDL_ttf: %s", "SDL_ttf: %s", TTF_GetError());
    TTF_Font *text = open_font(file ? file : path_print("%s/fonts/text.ttf", assets).text);
    for (int i = 0; !text && !file && i < COUNT_OF(SYSTEM_FONTS); i++)
        text = open_font(SYSTEM_FONTS[i]);
    if (!text) {
        TTF_Quit();
        return file
                   ? problem_refuse(
                         problem, "cannot use '%s' as a font; give a TTF or OTF file",
                         "'%s' はフォントとして使えません。TTF か OTF を指定してください", file)
                   : problem_fail(
                         problem, "no font found; install BIZ UDPGothic, or give --font FILE",
                         "フォントがありません。BIZ UDPGothic を入れるか、--font で指定してください");
    }
    fonts->faces[FACE_TEXT] = text;
    fonts->faces[FACE_CODE] = open_font(path_print("%s/fonts/code.ttf", assets).text);
    fonts->glyphs = calloc(GLYPH_SLOTS, sizeof(Glyph));
    if (fonts->glyphs)
        return true;
    fonts_close(fonts);
    return problem_out_of_memory(problem);
}

static void forget_glyphs(Fonts *fonts)
{
    for (int i = 0; fonts->glyphs && i < GLYPH_SLOTS; i++) {
        SDL_FreeSurface(fonts->glyphs[i].stencil);
        fonts->glyphs[i] = (Glyph){0};
    }
    fonts->glyph_count = 0;
}

void fonts_close(Fonts *fonts)
{
    if (!fonts->faces[FACE_TEXT])
        return;
    forget_glyphs(fonts);
    free(fonts->glyphs);
    for (Face face = FACE_TEXT; face < FACE_COUNT; face++)
        if (fonts->faces[face])
            TTF_CloseFont(fonts->faces[face]);
    TTF_Quit();
    *fonts = (Fonts){0};
}

bool fonts_have_japanese(const Fonts *fonts)
{
    const char *sample = "角";
    return TTF_GlyphIsProvided32(fonts->faces[FACE_TEXT], text_next(&sample)) != 0;
}

static Glyph render(Fonts *fonts, Face face, int size, uint32_t character)
{
    TTF_Font *font = fonts->faces[face];
    if (fonts->sizes[face] != size && TTF_SetFontSize(font, size) == 0)
        fonts->sizes[face] = size;
    if (TTF_GetFontHinting(font) != TTF_HINTING_LIGHT)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    Glyph glyph = {.missing = !TTF_GlyphIsProvided32(font, character)};
    int left = 0, top = 0;
    TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, &glyph.advance);
    /* SDL_ttf moves a glyph that sticks out to the left or above the line. */
    glyph.left = SDL_min(left, 0);
    glyph.top = -SDL_max(top, TTF_FontAscent(font));
    glyph.stencil = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    return glyph;
}

Glyph fonts_glyph(Fonts *fonts, Face face, int size, uint32_t character)
{
    if (!fonts->faces[face])
        face = FACE_TEXT;
    if (fonts->glyph_count > GLYPH_SLOTS * 3 / 4) /* after many resizes */
        forget_glyphs(fonts);
    uint64_t key = (uint64_t)size << 40 | (uint64_t)face << 32 | character;
    size_t slot = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 40) % GLYPH_SLOTS;
    while (fonts->glyphs[slot].key != 0 && fonts->glyphs[slot].key != key)
        slot = (slot + 1) % GLYPH_SLOTS;
    if (fonts->glyphs[slot].key == 0) {
        fonts->glyphs[slot] = render(fonts, face, size, character);
        fonts->glyphs[slot].key = key;
        fonts->glyph_count++;
    }
    return fonts->glyphs[slot];
}
