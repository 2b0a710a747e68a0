/* A class that is being marked. */
#ifndef KADO_CLASS_H
#define KADO_CLASS_H

#include "grades/gradebook.h"
#include "work/starters.h"

typedef struct {
    const Course *course;
    const char *own_course; /* as --course names it; NULL for ours */
    Language language;
    int seed;
    bool sandboxed, with_games;
    Path scratch;
    Path draft, out;   /* the results are made in the first, and then published in the second */
    Path kit, web_kit; /* with --games; the second is empty without the tools for the web */
    const Sanitizers *sanitizers; /* for the exercises */
    const Sanitizers *reporting;  /* for one that has crashed, to find the line */
    Starters starters;
    Corrections corrections;
    Gradebook book;

    HandIn *hand_ins; /* by name */
    int count, capacity;
    Tree absent; /* the names in the learning system's sheet that have no hand-in */
} Class;

#define FOR_EACH_HAND_IN(each, class)                                                              \
    for (HandIn * (each) = (class)->hand_ins; (each) < (class)->hand_ins + (class)->count; (each)++)

/* A file among the results while they are being made, and one among a student's sources there. */
Path class_draft(const Class *class, const char *format, ...) PRINTF_LIKE(2, 3);
Path class_source(const Class *class, const HandIn *hand_in, const char *name);
int class_count_from(const Class *class, Origin origin);
void class_close(Class *class);

/* marker.c: marks every hand-in, on every core, and writes its feedback. */
bool class_mark(Class *class, Problem *problem);

#endif
