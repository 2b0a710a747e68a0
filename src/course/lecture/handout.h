/* A lecture as one page to print: each stop's picture, its words, and room to answer. */
#ifndef KADO_HANDOUT_H
#define KADO_HANDOUT_H

#include "lecture.h"

typedef enum {
    HANDOUT_STUDENTS,   /* the questions, and then on a new sheet what the class saw */
    HANDOUT_INSTRUCTORS /* every stop in order, with the notes */
} HandoutKind;

/* The painter's fonts are open. */
bool handout_write(const Lecture *lecture, const char *path, HandoutKind kind, Language language,
                   Painter *painter, Problem *problem);

#endif
