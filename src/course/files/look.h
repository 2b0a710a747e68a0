/* Looking at a file that may well be missing, when the reason does not matter. */
#ifndef KADO_LOOK_H
#define KADO_LOOK_H

#include "file.h"

/* The caller frees what these give, which is NULL if the file cannot be read. */
Bytes file_bytes(const char *path, size_t limit);
char *file_source(const char *path);

bool folder_is_empty(const char *path);
bool file_has(const char *path, const char *words);
bool files_are_same(const char *a, const char *b);

#endif
