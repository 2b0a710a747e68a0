/* A lecture as one page to print: each stop's picture, its words, and room to answer. */
#ifndef KADO_HANDOUT_H
#define KADO_HANDOUT_H

#include "lecture.h"

typedef enum {
    HANDOUT_STUDENTS,   /* the questions, and then on a new sheet what the class saw */
    HANDOUT_QUESTIONS,  /* the first half of that */
    HANDOUT_SUMMARY,    /* and the second */
    HANDOUT_INSTRUCTORS /* every stop in order, with the notes */
} HandoutKind;

/* False if it would be only a heading. */
bool handout_has_content(const Lecture *lecture, HandoutKind kind, Language language);
/* The painter's fonts are open. */
bool handout_write(const Lecture *lecture, const char *path, HandoutKind kind, Language language,
                   Painter *painter, Problem *problem);

#endif
