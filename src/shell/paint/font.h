/* Finding the fonts, and keeping each glyph once SDL_ttf has drawn it. */
#ifndef KADO_FONT_H
#define KADO_FONT_H

#include "file.h"

#include <SDL_ttf.h>

typedef enum { FACE_TEXT, FACE_CODE, FACE_COUNT } Face;

typedef struct {
    uint64_t key; /* face, size and character; 0 for an empty slot */
    SDL_Surface *stencil;
    int left, top; /* of the stencil, from the pen on the baseline */
    int advance;
    bool missing;
} Glyph;

typedef struct {
    TTF_Font *faces[FACE_COUNT]; /* with no fixed-width font, code uses the text's */
    int sizes[FACE_COUNT];
    Glyph *glyphs;
    int glyph_count;
} Fonts;

/* Opens the given file; or if that is NULL, the font in the assets or else one of the system's. */
bool fonts_open(Fonts *fonts, const char *assets, const char *file, Problem *problem);
void fonts_close(Fonts *fonts);
bool fonts_have_japanese(const Fonts *fonts);

/* The size is in pixels. The stencil lasts until the next call. */
Glyph fonts_glyph(Fonts *fonts, Face face, int size, uint32_t character);

#endif
