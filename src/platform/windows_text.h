/* Windows speaks UTF-16 and has its own error numbers; the rest of the program does not. */
#ifndef KADO_WINDOWS_TEXT_H
#define KADO_WINDOWS_TEXT_H

#include "platform.h"

#include <windows.h>

typedef struct {
    wchar_t text[PATH_SIZE];
} WidePath;

/* Empty, which names no file, if it does not fit. */
WidePath windows_widen(const char *text);
/* With forward slashes, which Windows takes too. */
Path windows_narrow_path(const wchar_t *path);

/* The errno that is nearest to GetLastError(). */
int windows_errno(void);

#endif
