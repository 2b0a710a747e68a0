/* Judging a full set of answers against a key. */
#ifndef KADO_VERDICT_H
#define KADO_VERDICT_H

#include "key.h"

typedef struct {
    int wrong_count;
    int first_wrong; /* the simplest such case */
    int mistake;     /* 0 if it is not a known one */
    kado_text why;   /* says which mistake, or that the function does nothing; may be empty */
} Verdict;

Verdict verdict_on(const Key *key, const kado_value answers[CASE_COUNT]);
/* The answer of a function that does nothing to its first input. */
kado_value verdict_echo(const kado_exercise *exercise, kado_question question);

#endif
