/* A slide's `run` line: a lesson and its options, split into words by us and never by a shell. */
#ifndef KADO_RUN_LINE_H
#define KADO_RUN_LINE_H

#include "opening.h"

enum { MOST_RUN_WORDS = 64 };

/* Holds the strings that an opening points to. */
typedef struct {
    char words[4 * PATH_SIZE];
    size_t used;
} RunLine;

/* Files are looked for beside the lecture first. It is refused unless the lesson really opens. */
bool run_line_read(RunLine *run, const char *line, const char *lecture_path, Opening *opening,
                   Problem *problem);

#endif
