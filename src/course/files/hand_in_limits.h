/* The most that `kado mark` takes of a hand-in, and so what `kado pack` warns of. docs/marking.md
 * states these. */
#ifndef KADO_HAND_IN_LIMITS_H
#define KADO_HAND_IN_LIMITS_H

#include "file.h"

#define ZIP_LIMIT (64 * MIB)
#define PICTURE_LIMIT (16 * MIB)
#define EXTRA_LIMIT (32 * MIB) /* for a document, or one of a game's assets */

/* No exercise needs such a file, so too much of it costs no marks. */
bool hand_in_counts_as_extra(const char *name);
/* 0 for a file that marking has no use for. */
size_t hand_in_limit_for(const char *name);

#endif
