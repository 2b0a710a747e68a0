/* Finding out whether the sandbox works here, and what to do if it does not. */
#ifndef KADO_GUARD_H
#define KADO_GUARD_H

#include "problem.h"

bool guard_check(Problem *problem);

#endif
