/* Quoting a function from source code that was built into the program. */
#ifndef KADO_EXCERPT_H
#define KADO_EXCERPT_H

#include "text.h"

#include <stddef.h>

typedef struct {
    const char *start; /* NULL if there is no such function */
    size_t length;
} Excerpt;

/* The definition of a function: from a line that starts in the first column and names it, to the
 * closing brace in the first column. */
Excerpt excerpt_find(const char *source, const char *name);
/* Where a statement stands in a function, whatever its spaces and comments. */
Excerpt excerpt_find_statement(Excerpt function, const char *statement);

/* Copies code into a buffer, in which each comment of the form "English ja: 日本語" keeps only the
 * half in this language. Code that is too long for the buffer is returned as it is. The buffer may
 * be where the code is. */
Excerpt excerpt_in_language(Excerpt code, Language language, char *buffer, size_t size);

#endif
