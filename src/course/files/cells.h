/* Sheets of cells, as learning systems write them and spreadsheets save them again. */
#ifndef KADO_CELLS_H
#define KADO_CELLS_H

#include "file.h"

/* Without it, Excel does not read a file as UTF-8. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { NO_COLUMN = -1 };

typedef struct {
    const char *text; /* without its quotation marks */
    bool was_quoted;
} SheetCell;

typedef struct {
    const SheetCell *cells;
    int count, line;
} SheetRow;

typedef struct {
    char *source, *texts;
    SheetCell *cells;
    SheetRow *all_rows;
    const SheetRow *rows; /* from the header on; NULL if there is no header */
    int count;
    char separator;
    bool is_for_excel, has_crlf; /* the first: it has a byte order mark, or is not UTF-8 */
} Sheet;

/* Reads it with the first of comma, semicolon and tab that gives it a header. Call sheet_close()
 * afterwards, whether it succeeds or not. */
bool sheet_read(Sheet *sheet, const char *path, bool (*is_header)(SheetRow row), Problem *problem);
void sheet_close(Sheet *sheet);

/* Empty beyond the row's end, or for NO_COLUMN. */
const char *sheet_cell(SheetRow row, int column);
/* The first whose header is one of these, whatever its case and spacing. They end with NULL. */
int sheet_column(SheetRow header, const char *const names[]);
/* Without the ".0" that a spreadsheet may have put after a whole number. */
Phrase sheet_without_point(const char *text);
/* Reads a decimal, which may have a comma for its point. */
bool sheet_number(const char *text, double *number);

void sheet_write_cell(FILE *stream, SheetCell cell, char separator);
/* Writes a cell between commas, such that no spreadsheet takes it for a formula. */
void sheet_write_text(FILE *stream, const char *text);
/* Takes off the apostrophe that the last has put before it. */
const char *sheet_unguarded(const char *text);

#endif
