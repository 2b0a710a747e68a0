/* Levels, maps and scenes, which go to a lesson as text and are read there row by row. In a grid a
 * # is a block and a space is a cell, so only ; starts a comment, and a row keeps its columns. */
#ifndef KADO_ROWS_H
#define KADO_ROWS_H

#include "problem.h"

#include <kado/lesson.h>

/* As kado_next_row(), but a header counts as a row. */
bool rows_next(kado_row *row);
/* The character in a line and a column, both counted from 1; or NULL if no row has one there. */
const char *rows_find(const char *text, int line, int column);

/* Whether the line is "kadobounce map N" or "kadobounce scene N", as lines_header() reads it. */
bool rows_is_header(const char *line);
/* Refuses a text whose header has a later version. */
bool rows_check_version(const char *text, const char *path, Problem *problem);

#endif
