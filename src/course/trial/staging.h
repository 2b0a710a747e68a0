/* A student's file as the compiler gets it: in UTF-8, behind a few lines that call its function. */
#ifndef KADO_STAGING_H
#define KADO_STAGING_H

#include "file.h"
#include "key.h"

/* Writes those lines to the file of this name in the folder, and the student's own under
 * exercises/ there. */
bool staging_write(const kado_exercise *exercise, const char *source, const char *folder,
                   const char *name, Problem *problem);

#endif
