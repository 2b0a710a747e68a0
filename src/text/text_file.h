/* Text as editors really save it, turned into plain UTF-8 with \n line ends. */
#ifndef KADO_TEXT_FILE_H
#define KADO_TEXT_FILE_H

#include "file.h"

/* Takes UTF-8, Shift-JIS or a mixture of the two, or UTF-16, with or without a byte order mark, and
 * any line ends. A stray byte reads as UNREADABLE, which is harmless in a comment. The caller frees
 * the result, which is NULL if memory ran out. */
char *text_file_decode(Bytes bytes);

/* Reads a file and decodes it. */
char *text_file_read(const char *path, size_t limit, Problem *problem);

#endif
