/* A stage of the live coding, with what is to be typed marked. */
#include "pack.h"

#include "escape.h"
#include "number.h"

#include <string.h>

enum { MOST_LINES = 250 }; /* that are compared; any more count as new */

static size_t line_length(const char *line)
{
    return strcspn(line, "\n");
}

static int find_lines(const char *code, const char *lines[MOST_LINES])
{
    int count = 0;
    for (; *code && count < MOST_LINES; code = text_line_after(code))
        lines[count++] = code;
    return count;
}

static bool is_same_line(const char *a, const char *b)
{
    return line_length(a) == line_length(b) && memcmp(a, b, line_length(a)) == 0;
}

/* The lines that are kept are the longest common subsequence of the two. */
static void find_kept(const char *code, const char *before, bool kept[MOST_LINES])
{
    const char *now[MOST_LINES], *old[MOST_LINES];
    int now_count = find_lines(code, now), old_count = find_lines(before, old);
    uint8_t common[MOST_LINES + 1][MOST_LINES + 1] = {{0}}; /* from those two lines on */
    for (int i = now_count - 1; i >= 0; i--)
        for (int k = old_count - 1; k >= 0; k--)
            common[i][k] = (uint8_t)(is_same_line(now[i], old[k])
                                         ? common[i + 1][k + 1] + 1
                                         : int_max(common[i + 1][k], common[i][k + 1]));
    for (int i = 0, k = 0; i < now_count && k < old_count;) {
        if (is_same_line(now[i], old[k])) {
            kept[i++] = true;
            k++;
        } else if (common[i + 1][k] >= common[i][k + 1]) {
            i++;
        } else {
            k++;
        }
    }
}

void listing_write(FILE *stream, const char *code, const char *before)
{
    bool kept[MOST_LINES] = {false};
    if (before)
        find_kept(code, before, kept);
    fputs("<pre>", stream);
    for (int i = 0; *code; code = text_line_after(code), i++) {
        bool is_new = before && line_length(code) > 0 && (i >= MOST_LINES || !kept[i]);
        fputs(is_new ? "<ins>" : "", stream);
        html_escape_part(stream, code, line_length(code));
        fputs(is_new ? "</ins>\n" : "\n", stream);
    }
    fputs("</pre>\n", stream);
}
