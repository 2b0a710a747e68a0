/* The canvas's plain text. Unlike a label it is part of the scene: it grows with the field, and
 * stays where it is put. */
#include "canvas.h"

#include <string.h>

#define LINE_SPACING 1.25
#define ASCENT 0.88 /* from the top of the letters to their baseline, as a share of their size */

static int line_count(const char *text)
{
    int count = 1;
    for (; *text; text++)
        count += *text == '\n' && text[1];
    return count;
}

static void draw_lines(kado_canvas *canvas, kado_vec2 at, Style style, const char *text)
{
    if (!(style.size > 0))
        return;
    bool centered = style.align == ALIGN_CENTER;
    style.ink = style.ink == KADO_ACCENT ? canvas->accent : style.ink;
    style.size *= canvas->lens.scale;
    at = field_to_screen(canvas->lens, at);
    if (centered)
        at.y -= style.size * (1 + LINE_SPACING * (line_count(text) - 1)) / 2;
    while (*text) {
        size_t length = strcspn(text, "\n");
        Phrase line = text_print("%.*s", (int)length, text);
        double indent = centered ? write_width(canvas->painter, style, line.text) / 2 : 0;
        write_at(canvas->painter, (kado_vec2){at.x - indent, at.y + ASCENT * style.size}, style,
                 line.text);
        at.y += LINE_SPACING * style.size;
        text += length + (text[length] == '\n');
    }
}

void kado_draw_text(kado_canvas *canvas, kado_vec2 top_left, double size, kado_pen pen,
                    const char *format, ...)
{
    Phrase words = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(words.text, PHRASE_SIZE, format, arguments);
    va_end(arguments);
    draw_lines(canvas, top_left, (Style){size, pen.ink, ALIGN_LEFT, .fade = pen.fade}, words.text);
}

void kado_draw_text_centered(kado_canvas *canvas, kado_vec2 center, double size, kado_pen pen,
                             const char *format, ...)
{
    Phrase words = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(words.text, PHRASE_SIZE, format, arguments);
    va_end(arguments);
    draw_lines(canvas, center, (Style){size, pen.ink, ALIGN_CENTER, .fade = pen.fade}, words.text);
}
