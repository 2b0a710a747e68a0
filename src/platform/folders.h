/* Looking through folders, and finding the places that the system names. */
#ifndef KADO_FOLDERS_H
#define KADO_FOLDERS_H

#include "platform.h"

typedef struct OpenFolder OpenFolder;

/* On failure these three set errno. */
OpenFolder *platform_open_folder(const char *path);
/* The folder must be empty. */
bool platform_remove_folder(const char *path);
/* A new one, which is this user's alone. */
bool platform_make_temporary_folder(Path *folder);

/* The next name in it, in no order, and never "." or "..". Returns false after the last. */
bool platform_next_in_folder(OpenFolder *folder, Path *name);
void platform_close_folder(OpenFolder *folder);

bool platform_is_link(const char *path);

/* Waits until no other program has this file locked, and makes it if need be. Closing the stream
 * unlocks it. NULL if it cannot be opened. */
FILE *platform_lock(const char *path);

/* An environment variable; empty if it is not set. */
Path platform_variable(const char *name);
/* The full path of what a shell would start for this name; empty if there is none. */
Path platform_find_program(const char *name);

#endif
