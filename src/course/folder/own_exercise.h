/* An instructor's own exercise.c, which is compiled when it is needed, to get its key. */
#ifndef KADO_OWN_EXERCISE_H
#define KADO_OWN_EXERCISE_H

#include "key.h"

/* NULL, with a problem. What the compiler says of a mistake goes to standard error. */
Key *own_exercise_key(const char *path, uint64_t seed, Problem *problem);

#endif
