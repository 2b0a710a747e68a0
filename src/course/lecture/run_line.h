/* A slide's `run` line: a lesson and its options, split into words by us and never by a shell. */
#ifndef KADO_RUN_LINE_H
#define KADO_RUN_LINE_H

#include "opening.h"

enum { MOST_RUN_WORDS = 64, MOST_RUN_FILES = 16 };

/* What a line takes from outside kado, as it was typed. Any of it may be missing. */
typedef struct {
    const char *course, *exercise, *replay;
    /* C files, and what may name a level or a picture. Each name has \n after it. */
    Phrase sources, values;
} RunNames;

/* Holds the strings that an opening points to. */
typedef struct {
    char words[4 * PATH_SIZE];
    size_t used;
    RunNames names;
} RunLine;

/* Files are looked for beside the lecture first. It is refused unless the lesson really opens. */
bool run_line_read(RunLine *run, const char *line, const char *lecture_path, Opening *opening,
                   Problem *problem);

/* What a slide with no `run` line opens: a lesson with nothing in it. */
Opening run_line_none(void);
/* The file beside the lecture, if there is one; or else the name as it stands. */
Path beside_lecture(const char *name, const char *lecture_path);

#endif
