/* corrections.csv: the instructor's criteria, scores and comments. Marking reads it, and once it is
 * there never writes it. docs/marking.md has the format. */
#ifndef KADO_CORRECTIONS_H
#define KADO_CORRECTIONS_H

#include "cells.h"
#include "course.h"

#define CORRECTIONS_FILE "corrections.csv"
#define CORRECTIONS_HEAD                                                                           \
    BYTE_ORDER_MARK "kadobounce corrections 1\r\nstudent,id,item,points,comment\r\n"

enum { MOST_CRITERIA = 20 };

/* A row that names nobody sets a criterion, and its points are the most that can be given. */
typedef struct {
    const char *student, *id, *item, *comment;
    bool has_points;
    double points;
    int line;
    int hand_in; /* the index of the one that it is about, once that is known; or -1 */
} Correction;

typedef struct {
    Path path;
    Sheet sheet;
    Correction *rows; /* those that say anything */
    int count;
    const Correction *criteria[MOST_CRITERIA];
    int criterion_count;
} Corrections;

/* The rows about one student. Each is NULL if there is none. */
typedef struct {
    const Correction *exercises[MOST_EXERCISES], *criteria[MOST_CRITERIA], *whole;
} Amendments;

/* A missing file has no rows. The course is the whole of it, and not only the weeks being marked.
 * Call corrections_close() afterwards, whether it succeeds or not. */
bool corrections_read(Corrections *corrections, const char *path, const Course *course,
                      Problem *problem);
void corrections_close(Corrections *corrections);

static inline bool correction_is_criterion(const Correction *row)
{
    return !row->student[0] && !row->id[0];
}

/* The row may be NULL. */
static inline bool correction_gives_points(const Correction *row)
{
    return row && row->has_points;
}

/* The index of the exercise or the criterion that an item names; or -1. */
int corrections_exercise(const Course *course, const char *item);
int corrections_criterion(const Corrections *corrections, const char *item);

#endif
