/* The rows of a level's text: its lines, less comments, spaces at their ends and empty ones. */
#ifndef ROWS_H
#define ROWS_H

#include <stdbool.h>

/* Start with {.rest = text}. */
typedef struct {
    const char *cells; /* not ended by a zero */
    int length;
    int line; /* from 1 */
    const char *rest;
} Row;

/* Moves on to the next row, and returns false if there is none. */
bool next_row(Row *row);

#endif
