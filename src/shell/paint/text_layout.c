/* Measuring, wrapping and drawing words. */
#include "painter.h"

#include <string.h>

#define LINE_SPACING 1.35
#define BASELINE 0.38 /* below the middle of a line, as a share of the size */
#define HALO 2.4      /* its width */
#define FARTHEST 1e6
enum { LARGEST_GLYPH = 2048 }; /* px */

static void note_flaw(Painter *painter, const char *what, const char *text)
{
    if (!painter->flaw.text[0])
        painter->flaw = text_print("%s: %s", what, text);
}

const char *painter_say(Painter *painter, kado_text text)
{
    if (text.en && !text.ja)
        note_flaw(painter, "no Japanese", text.en);
    return text_in(text, painter->language);
}

static double size_of(Style style)
{
    return style.size > 0 ? style.size : BODY_TEXT;
}

double write_line_height(Style style)
{
    return round(size_of(style) * LINE_SPACING);
}

static Lettering lettering_of(const Painter *painter, Style style)
{
    int size = (int)kado_clamp(round(size_of(style) * painter->unit), 1, LARGEST_GLYPH);
    return (Lettering){style.face, size, style.tabular};
}

static Glyph glyph_of(Painter *painter, Style style, uint32_t character)
{
    return fonts_glyph(&painter->fonts, lettering_of(painter, style), character, 0);
}

double write_width(Painter *painter, Style style, const char *text)
{
    int pixels = 0;
    while (*text)
        pixels += glyph_of(painter, style, text_next(&text)).advance;
    return pixels / painter->unit;
}

void painter_reserve(Painter *painter, Rect rect)
{
    if (painter->written_count < MAX_WRITTEN)
        painter->written[painter->written_count++] = rect;
}

bool painter_is_clear(const Painter *painter, Rect rect)
{
    for (int i = 0; i < painter->written_count; i++)
        if (rects_overlap(painter->written[i], rect))
            return false;
    return true;
}

Phrase write_shortened(Painter *painter, double width, Style style, const char *text)
{
    if (write_width(painter, style, text) <= width + 0.5)
        return text_print("%s", text);
    const char *end = text;
    width -= write_width(painter, style, "…");
    for (const char *next = text; *next; end = next) {
        width -= glyph_of(painter, style, text_next(&next)).advance / painter->unit;
        if (width < 0)
            break;
    }
    return text_print("%.*s…", (int)(end - text), text);
}

void write_at(Painter *painter, kado_vec2 start, Style style, const char *text)
{
    const Theme *theme = painter->theme;
    double unit = painter->unit, width = write_width(painter, style, text) * unit;
    for (const char *next = text; *next;) {
        uint32_t character = text_next(&next);
        if (character >= 0x80 && !host_font_has(fonts_face(&painter->fonts, style.face), character))
            note_flaw(painter, "no glyph", text);
    }
    if (!(fabs(start.x) + fabs(start.y) < FARTHEST))
        return;
    Item item = {ITEM_TEXT, .paint = {painter_color(painter, style.ink), 1 - style.fade},
                 .stroke = style.halo ? ceil(HALO * unit - 0.5) : 0,
                 .text = {(int)round(start.x * unit), (int)round(start.y * unit), (int)round(width),
                          lettering_of(painter, style), theme->inks[KADO_PAPER]}};
    display_list_add_text(&painter->list, item, text);
}

void write_line(Painter *painter, Rect box, Style style, const char *text)
{
    style.size = size_of(style);
    while (style.size > SMALL_TEXT && write_width(painter, style, text) > box.w + 0.5)
        style.size--;
    Phrase shown = write_shortened(painter, box.w, style, text);
    double width = write_width(painter, style, shown.text);
    Rect used = {box.x + (box.w - width) * (int)style.align / 2, box.y + (box.h - style.size) / 2,
                 width, style.size};
    if (width == 0)
        return;
    if (strcmp(shown.text, text) != 0 || style.size > box.h + 0.5 ||
        !rect_contains(painter->screen, (kado_vec2){used.x, used.y}) ||
        !rect_contains(painter->screen, (kado_vec2){used.x + used.w, used.y + used.h}))
        note_flaw(painter, "leaves its box", text);
    if (!painter_is_clear(painter, used))
        note_flaw(painter, "overlaps", text);
    painter_reserve(painter, used);

    write_at(painter, (kado_vec2){used.x, box.y + box.h / 2 + BASELINE * style.size}, style,
             shown.text);
}

static bool among(const char *characters, uint32_t character)
{
    while (*characters)
        if (text_next(&characters) == character)
            return true;
    return false;
}

/* English breaks after a space, but not between an operator and its number. Japanese has no spaces:
 * a phrase is taken to end at a comma or a stop, or where hiragana gives way to other writing. */
static bool may_break(uint32_t earlier, uint32_t before, uint32_t after)
{
    bool was_hiragana = before >= 0x3041 && before <= 0x3096,
         hiragana = after >= 0x3041 && after <= 0x3096;
    if (among(" 、。」)?!:ー%", after))
        return false;
    if (before == ' ' && earlier >= '0' && earlier <= '9' && after >= 0x3041)
        return false; /* a number keeps its counter */
    if (before == ' ')
        return !among("+−=<>≤≥", earlier);
    return among("、。・", before) || (was_hiragana && !hiragana);
}

/* Takes the next line off the text. */
static Phrase next_line(Painter *painter, double width, Style style, const char **text)
{
    const char *start = *text, *end = start, *last_break = NULL;
    for (uint32_t earlier = 0, before = 0; *end && *end != '\n';) {
        const char *next = end;
        uint32_t character = text_next(&next);
        if (end > start && may_break(earlier, before, character))
            last_break = end;
        width -= glyph_of(painter, style, character).advance / painter->unit;
        if (width < -0.01 && end > start && character != ' ') {
            end = last_break ? last_break : end;
            break;
        }
        earlier = before;
        before = character;
        end = next;
    }
    *text = end + (*end == '\n');
    while (end > start && end[-1] == ' ')
        end--;
    return text_print("%.*s", (int)(end - start), start);
}

size_t write_fitting_length(Painter *painter, double width, Style style, const char *text)
{
    return strlen(next_line(painter, width, style, &text).text);
}

double write_height(Painter *painter, double width, Style style, const char *text)
{
    int lines = 0;
    for (; *text; lines++)
        next_line(painter, width, style, &text);
    return lines * write_line_height(style);
}

void write_paragraph(Painter *painter, Rect box, Style style, const char *text)
{
    double height = write_line_height(style);
    while (*text) {
        if (box.h < height - 0.5) {
            note_flaw(painter, "leaves its box", text);
            return;
        }
        Phrase line = next_line(painter, box.w, style, &text);
        write_line(painter, cut_top(&box, height, 0), style, line.text);
    }
}
