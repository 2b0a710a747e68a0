/* Text as editors really save it, turned into plain UTF-8 with \n line ends. */
#ifndef KADO_TEXT_FILE_H
#define KADO_TEXT_FILE_H

#include "file.h"

extern const char SHIFT_JIS[]; /* as Japanese Windows writes it */

/* Converts to UTF-8, with UNREADABLE for each bad character. The caller frees the data, which is
 * NULL if memory ran out. */
Bytes text_convert(Bytes bytes, const char *encoding);

/* Chooses one encoding for the whole file: UTF-8, Shift-JIS or UTF-16. It takes any line ends, with
 * or without a byte order mark. A stray byte reads as UNREADABLE, which is harmless in a comment.
 * The caller frees the result, which is NULL if memory ran out. */
char *text_file_decode(Bytes bytes);

/* Reads a file and decodes it. */
char *text_file_read(const char *path, size_t limit, Problem *problem);
/* Decodes only its first `most` bytes. Decoding the whole of a large PDF takes seconds. */
char *text_file_read_start(const char *path, size_t limit, size_t most, Problem *problem);

#endif
