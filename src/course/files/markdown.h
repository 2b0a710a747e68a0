/* Markdown as HTML with nothing live in it, by cmark-gfm. */
#ifndef KADO_MARKDOWN_H
#define KADO_MARKDOWN_H

#include "file.h"

/* The caller's own type. */
typedef struct Figures Figures;
/* Where the page finds the picture that the Markdown has at an address; empty if it has none. */
typedef Path FindFigure(Figures *figures, const char *address);

/* Call it once, before any thread calls the next. */
void markdown_start(void);
/* A student's. HTML in it is shown as text, and only links to the web stay links. The caller frees
 * the result, which is NULL without the library. */
char *markdown_to_html(const char *text, FindFigure *find, Figures *figures);

/* The caller's own type. */
typedef struct Links Links;
/* Where a link is to lead instead; empty to leave only its words. */
typedef Path FindLink(const Links *links, const char *address);
/* The same for the course's own pages, whose lines run on. */
char *markdown_own_to_html(const char *text, FindLink *find, const Links *links);

#endif
