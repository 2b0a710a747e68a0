#include "rows.h"

#include <string.h>

bool next_row(Row *row)
{
    while (*row->rest) {
        row->cells = row->rest;
        row->line++;
        row->length = (int)strcspn(row->cells, ";\n");
        while (row->length > 0 && row->cells[row->length - 1] == ' ')
            row->length--;
        row->rest += strcspn(row->rest, "\n");
        row->rest += *row->rest == '\n';
        if (row->length > 0)
            return true;
    }
    return false;
}
