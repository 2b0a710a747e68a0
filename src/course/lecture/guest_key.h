/* Where a slide's mistake comes from: guest_key.c on a desktop, and web/guest_key.c in a page. */
#ifndef KADO_GUEST_KEY_H
#define KADO_GUEST_KEY_H

#include "key.h"

/* What a page has in the folder COURSE/EXERCISE, for an exercise of an instructor's course. */
#define GUEST_KEY_FILE "key.txt"
#define GUEST_OURS_FILE "ours" /* empty: the exercise is one of our own */

/* It lasts until the program ends. NULL, with a problem. */
const Key *guest_key(const char *course, const char *exercise, Problem *problem);

#endif
