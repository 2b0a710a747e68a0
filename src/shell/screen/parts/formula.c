#include "formula.h"

#include <string.h>

/* How good it is to break a line before this, outside any brackets: best after a comma or a colon,
 * then before a relation, and then before a plus or a minus. */
static int break_rank(uint32_t before, const char *after)
{
    static const char *const signs[] = {"+ ", "− ", "= ", "≈ ", "< ", "> ", "≤ ", "≥ "};
    if (before == 0x3001 || ((before == ',' || before == ':') && *after == ' '))
        return 3;
    for (int i = 0; i < COUNT_OF(signs) && *after == ' '; i++)
        if (strncmp(after + 1, signs[i], strlen(signs[i])) == 0)
            return i < 2 ? 1 : 2;
    return 0;
}

/* The bytes that go on the first line. */
static size_t line_length(Painter *painter, const char *text, double width, Style style)
{
    size_t fitting = write_fitting_length(painter, width, style, text), best = fitting;
    int rank = 1, depth = 0;
    for (const char *at = text; fitting < strcspn(text, "\n") && at < text + fitting;) {
        uint32_t character = text_next(&at);
        depth += (character == '(') - (character == ')');
        if (depth == 0 && at > text + fitting / 3 && break_rank(character, at) >= rank) {
            rank = break_rank(character, at);
            best = (size_t)(at - text);
        }
    }
    return best;
}

Phrase formula_wrapped(Painter *painter, double width, Style style, const char *text)
{
    Phrase lines = {""};
    const char *indent = "";
    for (const char *at = text; *at;) {
        size_t length =
            line_length(painter, at, width - write_width(painter, style, indent), style);
        text_append(lines.text, PHRASE_SIZE, "%s%.*s\n", indent, (int)length, at);
        at += length + strspn(at + length, " ");
        indent = *at == '\n' ? "" : "   ";
        at += *at == '\n';
    }
    return lines;
}
