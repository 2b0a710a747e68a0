/* kado FILE */
#ifndef KADO_FILES_H
#define KADO_FILES_H

#include "request.h"

/* Opens a lecture, or a replay in its lesson, by what the file's first lines say. */
bool files_open(Request *request, const char *path, Problem *problem);

#endif
