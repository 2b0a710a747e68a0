/* A student's C file, as an editor has saved it. */
#ifndef KADO_SOURCE_H
#define KADO_SOURCE_H

#include "builder.h"

/* Where the student's file is. */
Path source_path(const Path *folder, const Exercise *exercise);
/* The name of its copy, of its CMake target and of its program. */
Phrase source_target(const Exercise *exercise);

/* Copies each exercise into the build directory as plain UTF-8, which every compiler reads. One
 * that cannot be read is copied as empty; source_read() tells why. */
bool source_stage_all(const Builder *builder, Problem *problem);
/* The caller frees the text. */
char *source_read(const Path *folder, const Exercise *exercise, Problem *problem);

/* The first line with a character beyond ASCII outside comments and quotes, or 0. A full-width
 * space looks like any other, and the compiler's words for it help nobody. */
int source_find_wide_character(const char *text);
bool source_is_utf8(Bytes bytes);

#endif
