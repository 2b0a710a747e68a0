/* A level drawn in a spreadsheet: one character to a cell, with a separator between. */
#ifndef KADO_SHEET_H
#define KADO_SHEET_H

#include "problem.h"

/* The comma, semicolon, tab or space that sets the cells apart, or 0 if the text is no such grid.
 */
char sheet_separator(const char *text);

/* The same rows on the same lines, with no separators or comments, and . for an empty cell. The
 * caller frees the result. It is NULL if a cell is too long, or memory ran out. */
char *sheet_join(const char *text, char separator, const char *path, Problem *problem);

#endif
