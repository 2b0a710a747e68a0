/* A class that is being marked. */
#ifndef KADO_CLASS_H
#define KADO_CLASS_H

#include "hand_in.h"

typedef struct {
    const Course *course;
    const char *own_course; /* the instructor's folder; NULL for ours */
    Language language;
    int seed;
    bool sandboxed;
    Path scratch, out;

    HandIn *hand_ins; /* by name */
    int count, capacity;
} Class;

/* intake.c: reads a folder or a zip of hand-ins into the scratch folder. */
bool class_take_in(Class *class, const char *path, Problem *problem);
void class_free(Class *class);

/* marker.c: tries one hand-in, and writes its feedback and screenshot. Several can run at once. */
bool class_mark_one(const Class *class, HandIn *hand_in, Problem *problem);

/* sheet.c and page.c */
void class_write_sheet(const Class *class, FILE *stream);
void class_write_page(const Class *class, FILE *stream);

#endif
