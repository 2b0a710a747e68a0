/* Finds a run's levels, and hands their text to the lesson. */
#ifndef KADO_LEVEL_H
#define KADO_LEVEL_H

#include "setup.h"

#define LEVEL_LIMIT (64 * KIB)

/* The hash covers the levels' rows alone, so comments, separators and encodings may change freely.
 */
bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem);

/* The hash that version 1.0 wrote, which covered each row only as far as its first space. */
uint64_t level_short_hash(const Setup *setup);

/* The character that separates the cells of the user's level if it was drawn in a spreadsheet, or
 * else 0. */
char level_separator(const Setup *setup);

#endif
