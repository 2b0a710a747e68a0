/* The questions of one quiz or exam. */
#ifndef KADO_PAPER_H
#define KADO_PAPER_H

#include "papers.h"
#include "question.h"

enum { MOST_QUESTIONS = 192 };

typedef struct {
    QuizOrder order;
    Question *questions[MOST_QUESTIONS];
    int count;
} QuizPaper;

/* The seed changes the numbers, and never the kinds, so that all papers are equally hard. Call
 * paper_close() afterwards, whether it succeeds or not. */
bool paper_set(QuizPaper *paper, QuizOrder order, Problem *problem);
void paper_close(QuizPaper *paper);

#endif
