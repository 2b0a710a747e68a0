/* What a file's first lines say that it is. */
#ifndef KADO_FILE_START_H
#define KADO_FILE_START_H

#include "problem.h"

/* The kind is "lecture" or "replay" for those, and a replay names its lesson. */
bool file_start_read(const char *path, Phrase *kind, Phrase *lesson, Problem *problem);

#endif
