/* Glyphs, drawn by the browser. What the page's own font lacks comes from the system's. */
#include "web_host.h"

/* Fills in the glyph's width, height, left, top and advance. */
FROM_JS(font, measure)
void js_measure(const char *family, uint32_t character, int size, int outline, int metrics[5]);
/* Of the glyph that was last measured. */
FROM_JS(font, draw) void js_draw(uint8_t *coverage);

struct HostFont {
    Phrase family; /* font.js names each after its file */
};

HostFont *host_font_open(const char *path)
{
    HostFont *font = platform_path_kind(path) == PATH_FILE ? malloc(sizeof(HostFont)) : NULL;
    if (font)
        font->family = text_print("%s", path_base_name(path));
    return font;
}

void host_font_close(HostFont *font)
{
    free(font);
}

const char *host_font_family(const HostFont *font)
{
    return font->family.text;
}

bool host_font_has(const HostFont *font, uint32_t character)
{
    (void)font, (void)character;
    return true;
}

Glyph host_font_render(HostFont *font, uint32_t character, int size, int outline)
{
    int metrics[5] = {0};
    js_measure(font->family.text, character, size, outline, metrics);
    Glyph glyph = {NULL, metrics[0], metrics[1], metrics[2], metrics[3], metrics[4]};
    if (glyph.width > 0 && glyph.height > 0)
        glyph.coverage = malloc((size_t)glyph.width * (size_t)glyph.height);
    if (glyph.coverage)
        js_draw(glyph.coverage);
    return glyph;
}
