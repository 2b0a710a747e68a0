#include "lines.h"

#include "number.h"

#include <string.h>

Lines lines_of(char *text, const char *path, Problem *problem)
{
    return (Lines){path, problem, .start = text, .rest = text + strlen(text), .unread = text};
}

static char *skip_spaces(char *text)
{
    return text + (text_skip_spaces(text) - text);
}

static void cut_final_spaces(char *line)
{
    char *end = line;
    for (const char *next = line; *next;)
        if (text_fold_character(text_next(&next)) != ' ')
            end = line + (next - line);
    *end = '\0';
}

/* In a spreadsheet's row, a comma or a semicolon comes straight after the first word, or the first
 * cell is in quotes. Returns that separator, or 0 for a line that a person typed. */
static char separator_of(const char *line)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (*line == '"') {
        const char *close = strchr(line + 1, '"');
        bool spaced = close && (close[1] == ' ' || close[1] == '\t');
        return strstr(line, "\";") ? ';' : spaced ? close[1] : ',';
    }
    return line[length] == ',' || line[length] == ';' ? line[length] : '\0';
}

/* Turns the separators, and the quotes around cells, into spaces. A semicolon after a space is left
 * to start a comment. */
static void join_cells(char *line, char separator)
{
    char *out = line, previous = separator;
    bool quoted = false;
    for (const char *in = line; *in; in++) {
        char typed = *in;
        if (quoted && in[0] == '"' && in[1] == '"') {
            *out++ = *in++;
        } else if (*in == '"' && (quoted || previous == separator)) {
            quoted = !quoted;
            *out++ = ' ';
        } else {
            bool separates = !quoted && *in == separator && !(*in == ';' && previous == ' ');
            *out++ = separates ? ' ' : *in;
        }
        previous = typed;
    }
    *out = '\0';
}

bool lines_next(Lines *lines)
{
    while (*lines->unread) {
        char *line = lines->start = lines->unread, *end = line + strcspn(line, "\n");
        lines->unread = end + (*end == '\n');
        lines->number++;
        *end = '\0';
        line = skip_spaces(line);
        lines->has_margin |= text_starts_with(line, ";kadobounce;");
        char separator = separator_of(line);
        if (separator && (*line != ';' || lines->has_margin))
            join_cells(line, separator);
        cut_final_spaces(line);
        lines->rest = skip_spaces(line);
        uint32_t first = text_fold_character(text_next(&(const char *){lines->rest}));
        if (first != '\0' && first != '#' && first != ';')
            return true;
    }
    lines->rest = lines->unread;
    return false;
}

/* A value follows = or a comma. There a # begins a colour, and quotes protect a file's name. In
 * version 1 of a format such a name may itself hold quotes, so the line's last quote closes it. */
size_t lines_cut_comment(Lines *lines)
{
    size_t end = 0, quoted = 0;
    uint32_t previous = ' ';
    for (const char *next = lines->rest; *next;) {
        bool begins_value = previous == '=' || previous == ',';
        const char *close = !begins_value || *next != '"' ? NULL
                            : lines->version == 1         ? strrchr(next + 1, '"')
                                                          : strchr(next + 1, '"');
        if (close) {
            quoted += (size_t)(close - next);
            next = close;
        }
        uint32_t character = text_fold_character(text_next(&next));
        if (character == ';' || (character == '#' && !begins_value))
            break;
        if (character != ' ') {
            end = (size_t)(next - lines->rest);
            previous = character;
        }
    }
    lines->rest[end] = '\0';
    return end - quoted;
}

Phrase lines_word(Lines *lines)
{
    char *start = lines->rest = skip_spaces(lines->rest);
    for (const char *next = start; *next && text_fold_character(text_next(&next)) != ' ';)
        lines->rest = start + (next - start);
    Phrase word = text_print("%.*s", (int)(lines->rest - start), start);
    text_fold(word.text);
    return word;
}

bool lines_take(Lines *lines, const char *word)
{
    char *before = lines->rest;
    bool found = strcmp(lines_word(lines).text, word) == 0;
    if (!found)
        lines->rest = before;
    return found;
}

const char *lines_rest(Lines *lines)
{
    char *rest = skip_spaces(lines->rest);
    lines->rest = rest + strlen(rest);
    return rest;
}

bool lines_header(Lines *lines, const char *kind, int newest)
{
    uint64_t version = 0;
    lines_next(lines);
    lines_cut_comment(lines);
    for (char *sign = lines->rest; (sign = strpbrk(sign, ",:=()\""));)
        *sign = ' ';
    if (!lines_take(lines, "kadobounce") || !lines_take(lines, kind) ||
        !number_read_count(lines_word(lines).text, INT32_MAX, &version) || version == 0)
        return problem_refuse(lines->problem, "not a %s: it must begin 'kadobounce %s 1'",
                              "%s のファイルではありません。最初の行は 'kadobounce %s 1' です",
                              kind, kind);
    lines->version = (int)version;
    if (lines->version > newest)
        return problem_refuse(
            lines->problem, "version %d is newer than this program's %d; upgrade Kadobounce",
            "バージョン %d はこのプログラム (%d) より新しい形式です。Kadobounce を更新してください",
            lines->version, newest);
    return true;
}

bool lines_expected(const Lines *lines, kado_text what, Phrase found)
{
    problem_refuse(lines->problem, "expected ", "ここに必要なのは");
    problem_add_text(lines->problem, what);
    if (found.text[0])
        return problem_add(lines->problem, ", but found '%s'", "ですが、'%s' があります",
                           found.text);
    return problem_add(lines->problem, ", but the line ends", "ですが、行が終わっています");
}

bool lines_finish(Lines *lines)
{
    return !*skip_spaces(lines->rest) ||
           lines_expected(lines, (kado_text){"the end of the line", "行の終わり"},
                          lines_word(lines));
}

bool lines_blame(const Lines *lines)
{
    return problem_locate(lines->problem, lines->path, int_max(1, lines->number));
}
