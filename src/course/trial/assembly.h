/* What the compiler has made of a student's file. Unlike the source, it shows which functions are
 * really called: a name in a comment or a string is not, and one behind a macro is. */
#ifndef KADO_ASSEMBLY_H
#define KADO_ASSEMBLY_H

#include "text.h"

#include <kado/exercise.h>

bool assembly_defines(const char *assembly, const char *name);
/* The first function of the core's that it uses and the exercise does not allow; or empty. */
Phrase assembly_find_core_call(const char *assembly, const kado_exercise *exercise);
/* Makes all its names private, so that several files can be linked without seeing each other. */
void assembly_hide_names(char *assembly);

#endif
