#include "rows.h"

#include "lines.h"

#include <string.h>

enum { VERSION = 1 }; /* of maps and scenes */

bool rows_next(kado_row *row)
{
    while (*row->rest) {
        *row = (kado_row){.cells = row->rest,
                          .length = (int)strcspn(row->rest, ";\n"),
                          .line = row->line + 1,
                          .rest = text_line_after(row->rest)};
        while (row->length > 0 && row->cells[row->length - 1] == ' ')
            row->length--;
        if (row->length > 0)
            return true;
    }
    return false;
}

bool kado_next_row(kado_row *row)
{
    while (rows_next(row))
        if (!rows_is_header(row->cells))
            return true;
    return false;
}

const char *rows_find(const char *text, int line, int column)
{
    for (kado_row row = {.rest = text}; rows_next(&row) && row.line <= line;)
        for (const char *at = row.cells; row.line == line && at < row.cells + row.length;
             text_next(&at))
            if (--column == 0)
                return at;
    return NULL;
}

char kado_level_cell(const char *text, int column, int row)
{
    const char *cell = text && column >= 0 ? rows_find(text, row + 1, column + 1) : NULL;
    return (char)(cell ? *cell : ' ');
}

/* 0 if the line is no header. For a later version, the problem says that it is too new. */
static int version_on(const char *line, Problem *problem)
{
    static const char *const KINDS[] = {"map", "scene"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Phrase copy = text_print("%.*s", (int)strcspn(line, "\n"), line);
        Lines lines = lines_of(copy.text, "", problem);
        if (lines_header(&lines, KINDS[i], VERSION) ? lines_finish(&lines) : lines.version > 0)
            return lines.version;
    }
    return 0;
}

bool rows_is_header(const char *line)
{
    return version_on(line, IGNORED) > 0;
}

bool rows_check_version(const char *text, const char *path, Problem *problem)
{
    for (int number = 1; *text; number++, text = text_line_after(text))
        if (version_on(text, problem) > VERSION)
            return problem_locate(problem, path, number);
    return true;
}
