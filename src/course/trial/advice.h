/* What C wants, where a beginner has written what mathematics or Python would. */
#ifndef KADO_ADVICE_H
#define KADO_ADVICE_H

#include "note.h"

/* For a file that does not compile or does not work, given what the compiler has said of it. */
void advice_add(Note *note, const char *source, const char *log);

#endif
