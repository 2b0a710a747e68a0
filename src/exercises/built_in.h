/* Kadobounce's own exercises. */
#ifndef KADO_BUILT_IN_H
#define KADO_BUILT_IN_H

#include <kado/exercise.h>
#include <stddef.h>
#include <string.h>

/* Those of the six-week course, and those of the term, which has them all. Each is in its course's
 * order and ends with NULL. CMakeLists.txt writes them. */
extern const kado_exercise *const BUILT_IN_EXERCISES[], *const ALL_EXERCISES[];

/* NULL if there is none. */
static inline const kado_exercise *built_in_exercise(const char *name)
{
    const kado_exercise *const *each = ALL_EXERCISES;
    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

#endif
