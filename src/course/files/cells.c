#include "cells.h"

#include "c_text.h"
#include "escape.h"
#include "names.h"
#include "number.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

#define SHEET_LIMIT (8 * MIB)
enum { MOST_TITLE_ROWS = 20 };

/* Copies a cell's text to `out`, and returns what follows it; NULL if a quotation never ends. */
static const char *take_cell(const char *at, char separator, char **out, int *line)
{
    if (at[strspn(at, " ")] == '"') {
        for (at += strspn(at, " ") + 1; *at != '"' || at[1] == '"'; at++) {
            if (!*at)
                return NULL;
            *line += *at == '\n';
            at += *at == '"';
            *(*out)++ = *at;
        }
        at++;
    }
    while (*at && *at != separator && *at != '\n')
        *(*out)++ = *at++;
    *(*out)++ = '\0';
    return at;
}

/* Returns the line on which a quotation starts that never ends, or 0. */
static int split(Sheet *sheet)
{
    char *out = sheet->texts;
    SheetCell *cell = sheet->cells;
    int line = 1;
    sheet->count = 0;
    for (const char *at = sheet->source; *at; at += *at == '\n', line++) {
        SheetRow *row = &sheet->all_rows[sheet->count];
        *row = (SheetRow){cell, 0, line};
        for (bool goes_on = true; goes_on; row->count++) {
            *cell++ = (SheetCell){out, *at == '"'};
            at = take_cell(at, sheet->separator, &out, &line);
            if (!at)
                return row->line;
            goes_on = *at == sheet->separator;
            at += goes_on;
        }
        sheet->count++;
    }
    return 0;
}

static bool load(Sheet *sheet, const char *path, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, SHEET_LIMIT, &bytes, problem))
        return false;
    const char *raw = (const char *)bytes.data;
    sheet->is_for_excel = !c_is_utf8(bytes) || text_starts_with(raw, BYTE_ORDER_MARK);
    sheet->has_crlf = memchr(raw, '\r', bytes.size) != NULL;
    sheet->source = text_file_decode(bytes);
    free(bytes.data);
    if (!sheet->source)
        return problem_out_of_memory(problem);
    size_t lines = 1, cells = 1;
    for (const char *at = sheet->source; *at; at++) {
        lines += *at == '\n';
        cells += strchr(",;\t\n", *at) != NULL;
    }
    sheet->texts = malloc(strlen(sheet->source) + 1);
    sheet->cells = calloc(cells, sizeof(SheetCell));
    sheet->all_rows = calloc(lines, sizeof(SheetRow));
    return (sheet->texts && sheet->cells && sheet->all_rows) || problem_out_of_memory(problem);
}

bool sheet_read(Sheet *sheet, const char *path, bool (*is_header)(SheetRow row), Problem *problem)
{
    *sheet = (Sheet){NULL};
    if (!load(sheet, path, problem))
        return false;
    for (const char *separator = ",;\t"; *separator; separator++) {
        sheet->separator = *separator;
        int open_quote = split(sheet);
        for (int i = 0; i < sheet->count && i < MOST_TITLE_ROWS; i++) {
            if (!is_header(sheet->all_rows[i]))
                continue;
            sheet->rows = &sheet->all_rows[i];
            sheet->count -= i;
            return open_quote == 0 ||
                   problem_refuse(problem, "a quotation mark is never closed",
                                  "引用符が閉じられていません") ||
                   problem_locate(problem, path, open_quote);
        }
    }
    sheet->count = 0;
    return true;
}

void sheet_close(Sheet *sheet)
{
    free(sheet->source);
    free(sheet->texts);
    free(sheet->cells);
    free(sheet->all_rows);
    *sheet = (Sheet){NULL};
}

const char *sheet_cell(SheetRow row, int column)
{
    return column >= 0 && column < row.count ? row.cells[column].text : "";
}

int sheet_column(SheetRow header, const char *const names[])
{
    for (int i = 0; i < header.count; i++)
        for (const char *const *name = names; *name; name++)
            if (strcmp(name_squeezed(header.cells[i].text).text, name_squeezed(*name).text) == 0)
                return i;
    return NO_COLUMN;
}

Phrase sheet_without_point(const char *text)
{
    const char *point = text + strspn(text, " " DIGITS);
    bool has_one =
        point > text && (*point == '.' || *point == ',') && !point[1 + strspn(point + 1, "0 ")];
    return text_print("%.*s", has_one ? (int)(point - text) : PHRASE_SIZE, text);
}

bool sheet_number(const char *text, double *number)
{
    Phrase folded = text_folded(text);
    char *comma = strchr(folded.text, ',');
    if (comma && strlen(comma + 1) != strlen("000")) /* that may be thousands */
        *comma = '.';
    return !strchr(folded.text, '/') && number_read(folded.text, number); /* 8/10 is not 0.8 here */
}

void sheet_write_cell(FILE *stream, SheetCell cell, char separator)
{
    if (cell.was_quoted || strchr(cell.text, separator) || strpbrk(cell.text, "\"\n"))
        csv_write_quoted(stream, "", cell.text);
    else
        fputs(cell.text, stream);
}

/* Japanese Excel takes the full-width signs too. */
static bool starts_as_formula(const char *text)
{
    const char *start = text_skip_spaces(text);
    uint32_t first = *start ? text_fold_character(text_next(&start)) : 0;
    return first == '=' || first == '+' || first == '-' || first == '@';
}

void sheet_write_text(FILE *stream, const char *text)
{
    if (starts_as_formula(text))
        csv_write_quoted(stream, "'", text);
    else
        sheet_write_cell(stream, (SheetCell){text, strchr(text, ';') != NULL}, ',');
}

const char *sheet_unguarded(const char *text)
{
    return text + (text[0] == '\'' && starts_as_formula(text + 1));
}
