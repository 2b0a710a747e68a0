/* The book's diagrams and listings, for a slide to show. The caller frees what is returned. */
#ifndef KADO_BOOK_PARTS_H
#define KADO_BOOK_PARTS_H

#include "file.h"

/* Where one of the book's pictures would be. */
Path book_picture(const char *name, Language language);
/* The first listing in the chapter that has these words, without the indentation that all of its
 * lines share. NULL on failure. */
char *book_listing(const char *chapter, const char *words, Language language, Problem *problem);

#endif
