#include "handout_board.h"

#include "escape.h"
#include "parts/parts.h"
#include "screen.h"
#include "scripts.h"
#include "svg.h"

#include <string.h>

enum { SMALLEST_TYPE = 9 };                          /* pt; handout.css keeps to it too */
enum { PICTURE_WIDTH = 1200, PICTURE_HEIGHT = 860 }; /* px, which print at 119 by 85 mm */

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

int handout_figure_width(const Painter *painter)
{
    const DisplayList *list = &painter->list;
    int smallest = PRINTED_UNIT * SMALL_TEXT; /* px */
    for (const Item *item = list->items; item < list->items + list->count; item++)
        if (item->kind == ITEM_TEXT)
            smallest = int_min(smallest, item->text.lettering.size);
    return SMALLEST_TYPE * list->width / smallest + 1;
}

bool handout_write_figure(FILE *stream, const Painter *painter, int number, Problem *problem)
{
    fprintf(stream, "<figure style=\"width: %dpt\">\n", handout_figure_width(painter));
    bool written = svg_write(stream, painter, number, problem);
    fputs("</figure>\n", stream);
    return written;
}

bool handout_write_picture(FILE *stream, Painter *painter, const BoardItem *item, Language language,
                           int number, Problem *problem)
{
    BoardItem printed = *item;
    Picture smaller; /* so that a photograph does not make the page too large to send */
    kado_vec2 size = board_picture_size(item);
    Rect box = rect_fit((Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, size);
    if (item->kind == BOARD_DIAGRAM)
        box = (Rect){0, 0, 1.5 * size.x, 1.5 * size.y};
    painter_begin(painter, (int)ceil(box.w), (int)ceil(box.h), false, false, language);
    painter_set_unit(painter, 1);
    if (item->kind == BOARD_PICTURE && size.x > box.w) {
        smaller = *item->pictures[language];
        smaller.pixels = image_cache_sized(
            &painter->images, &smaller, (Area){0, 0, smaller.pixels.width, smaller.pixels.height},
            painter->list.width, painter->list.height);
        printed.pictures[language] = smaller.pixels.data ? &smaller : item->pictures[language];
    }
    paint_box(painter, rect_inset(painter->screen, -1, -1), kado_fill(KADO_PAPER));
    board_picture_draw(painter, painter->screen, &printed);
    return handout_write_figure(stream, painter, number, problem);
}
