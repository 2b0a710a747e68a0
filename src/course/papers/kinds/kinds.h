/* The kinds of question for each week of the term. Each list ends with one that has no name, and
 * builds up to the week's main question, so an exam takes its questions from the end.
 *
 * tests/papers/answers.py works out every kind again, by another method, from its English words. */
#ifndef KADO_KINDS_H
#define KADO_KINDS_H

#include "question.h"

extern const Kind WEEK_1[], WEEK_2[], WEEK_3[], WEEK_4[], WEEK_5[], WEEK_6[], WEEK_7[], WEEK_8[],
    WEEK_9[], WEEK_10[], WEEK_11[], WEEK_12[], WEEK_13[], WEEK_14[];

#endif
