/* Reading files up to a limit, and writing them so that a failure loses nothing. */
#ifndef KADO_FILE_H
#define KADO_FILE_H

#include "platform.h"
#include "problem.h"

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

/* The data is followed by a zero byte. Its owner frees it. */
typedef struct {
    uint8_t *data;
    size_t size;
} Bytes;

/* A regular file is written as a draft beside it, which replaces it only once it is whole. Devices,
 * pipes and "-" (standard output) are written in place. */
typedef struct {
    FILE *stream; /* NULL when closed */
    Path name, draft, target;
} Output;

Path path_print(const char *format, ...) PRINTF_LIKE(1, 2);
/* What follows the last slash. */
const char *path_base_name(const char *path);
/* In any case: ".zip". */
bool path_has_extension(const char *path, const char *extension);

static inline bool path_exists(const char *path)
{
    return platform_path_kind(path) != PATH_MISSING;
}

static inline bool path_is_file(const char *path)
{
    return platform_path_kind(path) == PATH_FILE;
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Problem *problem);
bool file_cannot_read(const char *path, int error, Problem *problem);

bool output_open(Output *output, const char *path, Problem *problem);
/* Closes it, and checks that every byte arrived. */
bool output_finish(Output *output, Problem *problem);
/* Closes it, if it is open, and leaves the old file as it was. */
void output_abandon(Output *output);
/* Finishes it if the writing went well, and otherwise abandons it and returns false. */
bool output_close(Output *output, bool written, Problem *problem);

/* A fingerprint of bytes (FNV-1a), for noticing changes. Start from HASH_START. */
#define HASH_START UINT64_C(0xCBF29CE484222325)
uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

#endif
