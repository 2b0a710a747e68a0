#include "font.h"

enum { GLYPH_SLOTS = 4096 };

/* Those with Japanese come first. A system's own paths simply do not exist on the others. */
static const char *const SYSTEM_FONTS[] = {
    "/usr/share/fonts/truetype/bizud-gothic/BIZUDPGothic-Bold.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc",
    "C:/Windows/Fonts/BIZ-UDGothicB.ttc",
    "C:/Windows/Fonts/meiryob.ttc",
    "C:/Windows/Fonts/YuGothB.ttc",
    "/System/Library/Fonts/ヒラギノ角ゴシック W6.ttc",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/TTF/DejaVuSans-Bold.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf",
    "C:/Windows/Fonts/arialbd.ttf",
};

bool fonts_open(Fonts *fonts, const char *assets, const char *file, Problem *problem)
{
    *fonts = (Fonts){.glyphs = calloc(GLYPH_SLOTS, sizeof(KeptGlyph))};
    if (!fonts->glyphs)
        return problem_out_of_memory(problem);
    HostFont *text = host_font_open(file ? file : path_print("%s/fonts/text.ttf", assets).text);
    for (int i = 0; !text && !file && i < COUNT_OF(SYSTEM_FONTS); i++)
        text = host_font_open(SYSTEM_FONTS[i]);
    fonts->faces[FACE_TEXT] = text;
    fonts->faces[FACE_CODE] = host_font_open(path_print("%s/fonts/code.ttf", assets).text);
    if (text)
        return true;
    fonts_close(fonts);
    if (file)
        return problem_refuse(problem, "cannot use '%s' as a font; give a TTF or OTF file",
                              "'%s' はフォントとして使えません。TTF か OTF を指定してください",
                              file);
    return problem_fail(
        problem, "no font found; install BIZ UDPGothic, or give --font FILE",
        "フォントがありません。BIZ UDPGothic を入れるか、--font で指定してください");
}

static void forget_glyphs(Fonts *fonts)
{
    for (int i = 0; fonts->glyph_count > 0; i++)
        if (fonts->glyphs[i].key != 0) {
            free(fonts->glyphs[i].glyph.coverage);
            fonts->glyphs[i].key = 0;
            fonts->glyph_count--;
        }
}

void fonts_close(Fonts *fonts)
{
    forget_glyphs(fonts);
    free(fonts->glyphs);
    for (Face face = FACE_TEXT; face < FACE_COUNT; face++)
        if (fonts->faces[face])
            host_font_close(fonts->faces[face]);
    *fonts = (Fonts){.glyphs = NULL};
}

static Face face_in_use(const Fonts *fonts, Face face)
{
    return fonts->faces[face] ? face : FACE_TEXT;
}

const HostFont *fonts_face(const Fonts *fonts, Face face)
{
    return fonts->faces[face_in_use(fonts, face)];
}

bool fonts_have_japanese(const Fonts *fonts)
{
    const char *sample = "角";
    return host_font_has(fonts->faces[FACE_TEXT], text_next(&sample));
}

static Glyph kept_glyph(Fonts *fonts, Lettering lettering, uint32_t character, int outline)
{
    Face face = face_in_use(fonts, lettering.face);
    if (fonts->glyph_count > GLYPH_SLOTS * 3 / 4) /* after many resizes */
        forget_glyphs(fonts);
    uint64_t key =
        (uint64_t)lettering.size << 40 | (uint64_t)outline << 28 | (uint64_t)face << 24 | character;
    size_t slot = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 40) % GLYPH_SLOTS;
    while (fonts->glyphs[slot].key != 0 && fonts->glyphs[slot].key != key)
        slot = (slot + 1) % GLYPH_SLOTS;
    if (fonts->glyphs[slot].key == 0) {
        fonts->glyphs[slot] = (KeptGlyph){
            key, host_font_render(fonts->faces[face], character, lettering.size, outline)};
        fonts->glyph_count++;
    }
    return fonts->glyphs[slot].glyph;
}

/* A tabular digit is centred in the width of a zero. */
Glyph fonts_glyph(Fonts *fonts, Lettering lettering, uint32_t character, int outline)
{
    bool in_cell = lettering.tabular && character >= '0' && character <= '9';
    int cell = in_cell ? kept_glyph(fonts, lettering, '0', 0).advance * 15 / 16 : 0;
    Glyph glyph = kept_glyph(fonts, lettering, character, outline);
    if (in_cell) {
        glyph.left += (cell - glyph.advance) / 2;
        glyph.advance = cell;
    }
    return glyph;
}
