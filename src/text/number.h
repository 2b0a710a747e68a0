/* Numbers to and from text. The program never leaves the C locale, so the point is always ".". */
#ifndef KADO_NUMBER_H
#define KADO_NUMBER_H

#include "text.h"

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* Reads a finite decimal or a fraction (1/60), whole or not at all. */
bool number_read(const char *text, double *number);
/* Reads digits alone, up to a limit. */
bool number_read_count(const char *text, uint64_t limit, uint64_t *count);
/* Whether a typed word is this name or this number, in any case and either width. */
bool word_names(const char *word, const char *name, int number);

/* The shortest decimal that reads back as exactly this number. */
Phrase number_exact(double number);
/* For the screen: so many decimals, a true minus sign, and no "−0.00". */
Phrase number_shown(double number, int decimals);
/* About three figures, where room is short: 12.3, 456, 78k, 1.2M. */
Phrase number_brief(double number);
/* Fills the gaps of a text as report.h describes, so that its arithmetic can be checked by hand. */
Phrase number_fill(const char *text, const kado_numbers *numbers, Language language);
/* The same with every digit of every number, and no ≈. */
Phrase number_fill_exactly(const char *text, const kado_numbers *numbers, Language language);

#endif
