/* Finding the fonts, and keeping each glyph once the host has drawn it. */
#ifndef KADO_FONT_H
#define KADO_FONT_H

#include "host.h"

typedef enum { FACE_TEXT, FACE_CODE, FACE_COUNT } Face;

/* How a text's glyphs are drawn, in pixels. */
typedef struct {
    Face face;
    int size;
    bool tabular; /* digits in cells of one width, so that a changing number keeps still */
} Lettering;

typedef struct {
    uint64_t key; /* face, size, outline and character; 0 for an empty slot */
    Glyph glyph;
} KeptGlyph;

typedef struct {
    HostFont *faces[FACE_COUNT]; /* with no fixed-width font, code uses the text's */
    KeptGlyph *glyphs;
    int glyph_count;
} Fonts;

/* Opens the given file; or if that is NULL, the font in the assets or else one of the system's. */
bool fonts_open(Fonts *fonts, const char *assets, const char *file, Problem *problem);
void fonts_close(Fonts *fonts);
const HostFont *fonts_face(const Fonts *fonts, Face face);
bool fonts_have_japanese(const Fonts *fonts);

/* The outline is as in host_font_render(). The coverage lasts until the next call. */
Glyph fonts_glyph(Fonts *fonts, Lettering lettering, uint32_t character, int outline);

#endif
