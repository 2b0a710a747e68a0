/* Writing the page of results, in which whatever a student wrote stays text. */
#ifndef KADO_MARKUP_H
#define KADO_MARKUP_H

#include "results/results.h"

typedef struct {
    const Class *class;
    FILE *stream;
} Page;

/* Writes markup, with each gap filled: %d by an int, %s by a string as text, %t by a kado_text in
 * the page's language, and %u by a string as part of an address. */
void put(Page page, const char *markup, ...);

/* projects.c: each student's games and reports, and with --games what review.js needs. */
void put_projects(Page page);
void put_fate(Page page, GameFate fate);

#endif
