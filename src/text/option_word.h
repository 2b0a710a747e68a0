/* One word of a command line, as the lessons and the `kado` command both read it. */
#ifndef KADO_OPTION_WORD_H
#define KADO_OPTION_WORD_H

#include "problem.h"

/* What comes before any =. A word processor's long dash in front counts as two hyphens. */
Phrase option_name(const char *word);
/* Whether the word is this option, with no = after it. */
bool option_is_flag(const char *word, const char *name);
/* If the word is this option, gives its value and returns how many words they fill: 1 for
 * "--lang=ja", and 2 for "--lang ja". Otherwise it returns 0. `next` is NULL after the last word,
 * and then the value is empty. */
int option_value(const char *word, const char *next, const char *name, const char **value);
/* The value's place among the names; or -1, with a problem. */
int option_pick(const char *option, const char *value, const char *const names[], int count,
                Problem *problem);

extern const char *const THEME_NAMES[2]; /* "light" and "dark" */

#endif
