/* A value in double quotes, which can hold any file's name. Inside them, % and two hexadecimal
 * digits stand for a byte: a quote is %22, and % itself is %25. */
#ifndef KADO_QUOTING_H
#define KADO_QUOTING_H

#include "file.h"

enum { QUOTED_SIZE = 3 * PATH_SIZE + 2 };

typedef struct {
    char text[QUOTED_SIZE];
} Quoted;

/* Whether a line of a text file can hold it as it is: it is UTF-8, with no line break. */
bool value_is_text(const char *value);
/* Whether it can also stand in a list with no quotes, and be neither split, cut short nor trimmed.
 */
bool value_is_plain(const char *value);

Quoted value_quote(const char *value);

/* Copies the first value of A,"B",C without its quotes, and returns what follows its comma, or NULL
 * if it is the last. One that is too long is cut to a length that is still too long for a Path. */
const char *value_split(const char *list, Quoted *value);

#endif
