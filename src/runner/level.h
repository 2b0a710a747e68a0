/* Finds a run's levels, and hands their text to the lesson. */
#ifndef KADO_LEVEL_H
#define KADO_LEVEL_H

#include "setup.h"

#define LEVEL_LIMIT (64 * KIB)

/* The hash covers the levels' cells alone, so comments and encodings may change freely. */
bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem);

#endif
