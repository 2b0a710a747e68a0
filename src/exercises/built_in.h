/* Kadobounce's own exercises: those that course/course.txt lists, in its order. */
#ifndef KADO_BUILT_IN_H
#define KADO_BUILT_IN_H

#include <kado/exercise.h>
#include <stddef.h>
#include <string.h>

/* Ends with NULL. CMakeLists.txt writes it. */
extern const kado_exercise *const BUILT_IN_EXERCISES[];

/* NULL if there is none. */
static inline const kado_exercise *built_in_exercise(const char *name)
{
    const kado_exercise *const *each = BUILT_IN_EXERCISES;
    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

#endif
