/* The most that `kado mark` takes of a hand-in, and so what `kado pack` warns of. docs/marking.md
 * states these. */
#ifndef KADO_HAND_IN_LIMITS_H
#define KADO_HAND_IN_LIMITS_H

#include "file.h"

#define ZIP_LIMIT (64 * MIB)
#define PICTURE_LIMIT (16 * MIB)
#define EXTRA_LIMIT (32 * MIB) /* for a document, or one of a game's assets */

#endif
