/* Judging a full set of answers. */
#ifndef KADO_VERDICT_H
#define KADO_VERDICT_H

#include "exercise.h"

typedef struct {
    Question cases[CASE_COUNT];
    Value answers[CASE_COUNT];
} Sheet;

typedef struct {
    int wrong_count;
    int first_wrong; /* the smallest such case */
    bool unwritten;  /* the answers are those of a function that does nothing */
    kado_text why;   /* empty if the mistake is not a known one */
} Verdict;

Verdict verdict_on(const Exercise *exercise, const Sheet *sheet);
/* The answer of a function that does nothing to its first input. */
Value verdict_echo(const Exercise *exercise, Question question);

#endif
