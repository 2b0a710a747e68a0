/* Words with formulas in them, as a slide has: x_0, t^2, x_{new} and `code`. */
#ifndef KADO_SCRIPTS_H
#define KADO_SCRIPTS_H

#include "text.h"

#include <stddef.h>

typedef enum { SCRIPT_NONE, SCRIPT_BELOW, SCRIPT_ABOVE, SCRIPT_CODE } Script;

typedef struct {
    Phrase plain;                /* without the marks */
    Script scripts[PHRASE_SIZE]; /* of each byte of that */
} Scripted;

/* A mark takes what is in braces, a number, or one letter that no other follows. So the _ of
 * kado_dot is no mark. */
void scripts_read(Scripted *scripted, const char *words);
/* Where the stretch of one script that begins at `start` ends; at `end`, if not before. */
size_t scripts_run_end(const Scripted *scripted, size_t start, size_t end);

#endif
