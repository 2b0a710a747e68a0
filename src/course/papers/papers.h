/* Quizzes and exams to work by hand: a paper to print, its key, and the same for Moodle. */
#ifndef KADO_PAPERS_H
#define KADO_PAPERS_H

#include "problem.h"

enum { QUIZ_USUAL_SEED = 1 };

typedef struct {
    const char *course;        /* NULL for the six weeks, "term", or an instructor's folder */
    int first_week, last_week; /* the same, for one week's quiz; otherwise it is an exam */
    uint64_t seed;
    Language language;
} QuizOrder;

/* Missing folders are made. Each file stands alone, with its figures inside it. */
typedef struct {
    const char *paper, *key, *moodle;
} QuizPaths;

/* Writes all three. Weeks that have no questions, such as the term's fifteenth, are refused. */
bool papers_write(QuizOrder order, QuizPaths paths, Problem *problem);

#endif
