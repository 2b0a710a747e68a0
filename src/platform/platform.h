/* All that differs between POSIX systems and Windows. Paths and arguments are UTF-8 everywhere. */
#ifndef KADO_PLATFORM_H
#define KADO_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { PATH_SIZE = 1024 };

typedef struct {
    char text[PATH_SIZE];
} Path;

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_STREAM } PathKind;

/* Call first. Returns the arguments in UTF-8, and prepares the console and signals. */
char **platform_start(int *argc, char **argv);

/* From now on Ctrl+C, a closed terminal or a closed pipe does not end the program, but makes
 * platform_interrupted() true. Calling it again forgets any that came before. */
void platform_catch_interrupts(void);
bool platform_interrupted(void);
/* For work that cannot stop to ask: from now on they remove any drafts, and end the program. */
void platform_end_at_interrupts(void);
/* If the interrupt was a closed pipe, ends the program without a word, as a shell expects. */
void platform_end_if_pipe_closed(void);

/* Where this user's programs keep what they remember; empty if there is no such place. */
Path platform_user_folder(void);

/* The folder that holds the running program, without a final slash. */
Path platform_program_folder(void);

/* The same place, named from the root with forward slashes. It need not exist yet. */
Path platform_full_path(const char *path);

/* A stream is a device or a pipe. */
PathKind platform_path_kind(const char *path);

/* The path as it is spelt on the disk, where that differs only in ASCII capitals; or else the path
 * as it is given. So a name finds on every system what it finds on Windows. */
Path platform_any_case(const char *path);

/* Whether both exist and are one file, as two names are by a link, or by their case alone on
 * Windows and macOS. */
bool platform_same_file(const char *a, const char *b);

/* As fopen, remove and mkdir. On failure these, and the two below, set errno. */
FILE *platform_open(const char *path, const char *mode);
bool platform_remove(const char *path);
bool platform_make_folder(const char *path);

/* Creates a file beside `path` to be moved over it later, with the same permissions. `target` is
 * set to where `path` really leads, should it be a link. */
FILE *platform_open_draft(const char *path, Path *draft, Path *target);
bool platform_replace(const char *draft, const char *target);

/* A file's bytes, read from the disk only as they are touched. The data is NULL on failure. */
typedef struct {
    uint8_t *data;
    size_t size;
} Mapping;
Mapping platform_map(const char *path);
void platform_unmap(Mapping mapping);

/* Whether standard output is a terminal that takes colours. */
bool platform_has_terminal(void);

#endif
