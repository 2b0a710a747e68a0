#include "handout_board.h"

#include "escape.h"
#include "parts/parts.h"
#include "scripts.h"

#include <string.h>

void handout_write_scripted(FILE *stream, const char *words)
{
    static const char *const tags[] = {
        [SCRIPT_BELOW] = "sub", [SCRIPT_ABOVE] = "sup", [SCRIPT_CODE] = "code"};
    Scripted text;
    scripts_read(&text, words);
    size_t length = strlen(text.plain.text);
    for (size_t start = 0, end; start < length; start = end) {
        end = scripts_run_end(&text, start, length);
        const char *tag = tags[text.scripts[start]];
        if (tag)
            fprintf(stream, "<%s>", tag);
        html_escape_part(stream, text.plain.text + start, end - start);
        if (tag)
            fprintf(stream, "</%s>", tag);
    }
}

void handout_write_lines(FILE *stream, const Board *board, int first, int last, bool with_notes,
                         Language language)
{
    for (const BoardItem *item = board->items; item < board->items + board->count; item++) {
        const char *words = text_in(item->words, language);
        if (item->stop < first || item->stop > last)
            continue;
        if (item->kind == BOARD_CODE) {
            fputs("<pre>", stream);
            html_escape(stream, words[0] ? words : " ");
            fputs("</pre>\n", stream);
        } else if (item->kind == BOARD_TEXT || (item->kind == BOARD_NOTE && with_notes)) {
            fputs(item->kind == BOARD_NOTE ? "<p class=\"note\">" : "<p class=\"line\">", stream);
            handout_write_scripted(stream, words);
            fputs("</p>\n", stream);
        }
    }
}

void handout_draw_picture(Painter *painter, const BoardItem *picture, Language language)
{
    kado_vec2 size = kado_scale(board_picture_size(picture), 2);
    if (picture->kind == BOARD_PICTURE) {
        Rect fitted = rect_fit((Rect){0, 0, 800, 600}, size);
        size = (kado_vec2){fmax(1, fitted.w), fmax(1, fitted.h)};
    }
    painter_begin(painter, (int)size.x, (int)size.y, false, false, language);
    painter_set_unit(painter, 1);
    paint_box(painter, rect_inset(painter->screen, -1, -1), kado_fill(KADO_PAPER));
    board_picture_draw(painter, painter->screen, picture);
}
