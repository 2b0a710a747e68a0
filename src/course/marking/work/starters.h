/* The code that every student is given, so that it can be told from their own. */
#ifndef KADO_STARTERS_H
#define KADO_STARTERS_H

#include "intake/hand_in.h"

typedef struct {
    Path path;
    uint64_t whole;
    uint64_t *statements; /* a hash of each, sorted */
    size_t count;
} Starter;

typedef struct {
    Starter *all;
    int count;
} Starters;

/* Call starters_free() afterwards, whether it succeeds or not. */
bool starters_read(Starters *starters, Problem *problem);
void starters_free(Starters *starters);

/* None of these heeds comments or spacing. */

uint64_t code_hash(const char *code);
/* Whether it is a starter of this release or an earlier one. */
bool starters_include(const Starters *starters, const char *code);
/* Adds to the print each statement that no starter has. */
void starters_take_away(const Starters *starters, const char *code, Print *print);
/* The one that a file was most likely made from; NULL if it seems to be new. */
const Starter *starters_nearest(const Starters *starters, const char *name, const char *code);

#endif
