#include "sheet.h"

#include "rows.h"

#include <stdlib.h>
#include <string.h>

enum { EMPTY = '.' };

typedef struct {
    const char *next;
    uint32_t separator;
    int pitch; /* characters from cell to cell where spaces line them up, or else 0 */
} Cursor;

/* What one line holds. */
typedef struct {
    bool is_row; /* no cell has more than one character */
    int cells;
    int width; /* cells up to the last that is not empty */
} Row;

/* The next character, folded, or 0 at the end of the line. A tab that separates stays a tab. */
static uint32_t peek(Cursor cursor)
{
    uint32_t character = text_next(&cursor.next);
    if (character == '\n')
        return 0;
    return character == cursor.separator ? character : text_fold_character(character);
}

static bool take(Cursor *cursor, uint32_t wanted)
{
    bool found = peek(*cursor) == wanted;
    if (found)
        text_next(&cursor->next);
    return found;
}

static void skip_padding(Cursor *cursor)
{
    while (cursor->separator != ' ' && take(cursor, ' '))
        continue;
}

/* Returns the cell's first character as it was typed, or 0 if it is empty. */
static uint32_t take_cell(Cursor *cursor)
{
    skip_padding(cursor);
    bool quoted = take(cursor, '"');
    uint32_t first = peek(*cursor);
    bool empty = first == 0 || first == '"' || first == ';' || first == cursor->separator;
    uint32_t cell = empty ? 0 : text_next(&cursor->next);
    if (quoted)
        take(cursor, '"');
    return cell;
}

/* At a semicolon with a space before it: "1 ; 2 ; 1" goes on, but "1 ; top" and "1 ; a" do not. */
static bool cells_follow(Cursor cursor, int cells_before)
{
    take(&cursor, ';');
    take_cell(&cursor);
    skip_padding(&cursor);
    return peek(cursor) == ';' || (peek(cursor) == 0 && cells_before > 1);
}

/* At the end of the line or at a comment, which a spreadsheet may have put in quotes. */
static bool row_ends(Cursor cursor, int cells_before)
{
    bool spaced = false;
    while (take(&cursor, ' '))
        spaced = true;
    if (take(&cursor, '"'))
        return peek(cursor) == ';';
    if (peek(cursor) != ';')
        return peek(cursor) == 0;
    return cursor.separator != ';' || (spaced && !cells_follow(cursor, cells_before));
}

/* Reads a line, and writes its cells at *out unless that is NULL. */
static Row read_row(Cursor cursor, char **out)
{
    Row row = {.is_row = true};
    for (bool more = !row_ends(cursor, 0); more;) {
        uint32_t cell = take_cell(&cursor);
        row.cells++;
        row.width = cell ? row.cells : row.width;
        if (out)
            *out = text_put(*out, cell ? cell : EMPTY);
        if (row_ends(cursor, row.cells))
            break;
        skip_padding(&cursor);
        more = row.is_row = take(&cursor, cursor.separator);
        for (int i = cell ? 2 : 1; i < cursor.pitch; i++)
            take(&cursor, ' ');
    }
    return row;
}

/* Such a line need not be a row. */
static bool may_be_words(const char *line)
{
    return peek((Cursor){line}) == ';' || rows_is_header(line);
}

/* A grid has something beyond its first column: without that, a tab or a semicolon is only the end
 * of a line in a very narrow level. Beside a row of three cells, a longer cell is taken for a slip,
 * unless it is a row with a comment or a line of words. */
static bool separates(const char *text, char separator)
{
    int widest = 0, most_cells = 0;
    bool slip = false;
    for (const char *line = text; *line; line = text_line_after(line)) {
        Row row = read_row((Cursor){line, (uint32_t)separator}, NULL);
        int width = separator == ',' ? row.cells : row.width;
        widest = row.is_row && width > widest ? width : widest;
        if (may_be_words(line))
            continue; /* it may be a comment, so it proves nothing */
        if (!row.is_row && (separator == ' ' || (separator == ';' && row.cells == 1)))
            return false;
        slip |= !row.is_row;
        most_cells = row.cells > most_cells ? row.cells : most_cells;
    }
    return widest >= (slip ? 3 : 2) && most_cells != 1;
}

char sheet_separator(const char *text)
{
    for (const char *separator = ",;\t "; *separator; separator++)
        if (separates(text, *separator))
            return *separator;
    return 0;
}

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/* A spreadsheet writes one space after each cell, but a person lines the cells up in columns. */
static int pitch_of(const char *text)
{
    int pitch = 0;
    for (const char *line = text; *line; line = text_line_after(line)) {
        Cursor cursor = {rows_is_header(line) ? "" : line, ' '};
        for (int column = 0; peek(cursor) != 0 && peek(cursor) != ';'; column++)
            if (text_fold_character(text_next(&cursor.next)) != ' ')
                pitch = common_divisor(pitch, column);
    }
    return pitch;
}

char *sheet_join(const char *text, char separator, const char *path, Problem *problem)
{
    /* A line grows by at most a last, empty cell and a line end. */
    char *joined = problem_allocate(2 * strlen(text) + 2, problem), *out = joined;
    if (!joined)
        return NULL;
    Cursor cursor = {text, (uint32_t)separator, separator == ' ' ? pitch_of(text) : 0};
    for (int line = 1; *cursor.next; line++, cursor.next = text_line_after(cursor.next)) {
        Row row = read_row(cursor, NULL);
        if (row.is_row) {
            read_row(cursor, &out);
        } else if (!may_be_words(cursor.next)) {
            problem_refuse(
                problem, "%s:%d:%d: a cell holds one character; a comment starts with ;",
                "%s:%d:%d: 1 つのセルに書けるのは 1 文字です。コメントは ; で始めてください", path,
                line, row.cells);
            free(joined);
            return NULL;
        }
        *out++ = '\n';
    }
    *out = '\0';
    return joined;
}
