/* A level drawn in a spreadsheet: one character to a cell, with a separator between. */
#ifndef KADO_SHEET_H
#define KADO_SHEET_H

#include <kado/lesson.h>

/* The comma, semicolon, tab or space that sets the cells apart, or 0 if the text is no such grid.
 */
char sheet_separator(const char *text);

/* The same rows on the same lines, with no separators or comments, and . for an empty cell. They
 * stop before a cell that is too long, which is the mistake. The
 * caller frees the result, which is NULL if memory ran out. */
char *sheet_join(const char *text, char separator, kado_mistake *mistake);

#endif
