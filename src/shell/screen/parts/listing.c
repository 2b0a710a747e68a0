/* The lines of C on a slide. */
#include "parts.h"

#include <string.h>

enum { RUN_ON = 4 }; /* spaces by which the rest of a long line is indented */

static Phrase first_line(const char *code)
{
    return text_print("%.*s", (int)strcspn(code, "\n"), code);
}

double listing_size(Painter *painter, double width, double least, double most, const char *code)
{
    Style smallest = {.size = least, .face = FACE_CODE}, style = {.size = most, .face = FACE_CODE};
    for (; *code; code = text_line_after(code)) {
        Phrase line = first_line(code);
        while (write_width(painter, style, line.text) > width &&
               write_width(painter, smallest, line.text) <= width && style.size > least)
            style.size--;
    }
    return style.size;
}

/* A long line breaks at a space that is inside as few brackets as can be, after a comma if it can.
 */
static size_t row_length(Painter *painter, double width, Style style, const char *text)
{
    size_t fitting = write_fitting_length(painter, width, style, text), best = fitting;
    int depth = 0, least = INT32_MAX;
    for (size_t i = 0; text[fitting] && i <= fitting; i++) {
        depth += (strchr("([{", text[i]) != NULL) - (strchr(")]}", text[i]) != NULL);
        if (text[i] != ' ' || i == 0 || i < fitting / 2)
            continue;
        int cost = 2 * depth + (strchr(",;&|", text[i - 1]) == NULL);
        best = cost <= least ? i : best;
        least = int_min(least, cost);
    }
    return best;
}

double listing_set(Painter *painter, Rect box, double size, const char *code)
{
    Style style = {.size = size, .face = FACE_CODE};
    double height = 0, space = write_width(painter, style, " ");
    do { /* an empty listing is one blank line */
        Phrase line = first_line(code);
        size_t spaces = strspn(line.text, " ");
        const char *rest = line.text + spaces;
        double indent = fmin(space * (double)spaces, box.w / 2), run_on = indent + RUN_ON * space;
        do {
            size_t length = row_length(painter, box.w - indent, style, rest);
            Rect row = {box.x + indent, box.y + height, box.w - indent, write_line_height(style)};
            if (box.h > 0) {
                paint_box(painter,
                          painter_snap(painter, (Rect){box.x - 6, row.y, box.w + 12, row.h}),
                          kado_fill(KADO_SKY));
                write_line(painter, row, style, text_print("%.*s", (int)length, rest).text);
            }
            height += row.h;
            rest += length + strspn(rest + length, " ");
            indent = run_on;
        } while (*rest);
        code = text_line_after(code);
    } while (*code);
    return height;
}
