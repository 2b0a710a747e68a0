/* The names in a student's compiled file, as `nm -P -A` lists them. They are what the linker goes
 * by: a name in a comment or a string is not among them, and one behind a macro or a label is. */
#ifndef KADO_SYMBOLS_H
#define KADO_SYMBOLS_H

#include "text.h"

#include <kado/exercise.h>

typedef struct {
    bool has_function; /* the exercise's */
    bool has_public;   /* a name that another file in the same program would see */
    Phrase core_call;  /* the first function of the core's that the exercise does not allow */
} Symbols;

/* Reads the lines of the listing that are about one object file. */
Symbols symbols_read(const char *listing, const char *object, const kado_exercise *exercise);
/* Makes the names in assembly private, so that files can be linked without seeing each other. */
void symbols_hide(char *assembly);

#endif
