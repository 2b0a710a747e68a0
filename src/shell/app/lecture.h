/* A lecture as the app plays it: slides, each a live lesson, and the stops on them. */
#ifndef KADO_LECTURE_H
#define KADO_LECTURE_H

#include "opening.h"

enum { LECTURE_VERSION = 1 };

typedef struct {
    kado_text title;
    Opening opening;
} Slide;

/* A slide opens at its first stop, and plays from each to the next. */
typedef struct {
    int slide;
    int64_t step;
    kado_text words; /* may be empty */
} Stop;

typedef struct {
    kado_text title;
    Slide *slides;
    Stop *stops; /* in order; every slide has at least one */
    int slide_count, stop_count;
} Lecture;

#endif
