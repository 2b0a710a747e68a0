/* The program that is built around a student's function:
 *
 *     PROGRAM EXERCISE INPUT_COUNT QUESTIONS ANSWERS
 *
 * It reads each case's inputs from one file as kado_values, and adds the function's answer to the
 * other, whose length so tells how far it got. It knows no right answer: kado does the judging. */
#ifndef KADO_QUIZ_H
#define KADO_QUIZ_H

#include <kado/exercise.h>

/* Its exit statuses. Any other is a crash, as a sandbox and Windows report one. */
typedef enum { QUIZ_DONE = 0, QUIZ_CALLED_EXIT = 86, QUIZ_CANNOT_WRITE = 87 } QuizStatus;

enum { MOST_EXERCISES = 99 };

typedef kado_value (*Solver)(kado_question question);

/* Each student's file calls this before main(), from the lines that staging.c puts in front of
 * it. The quiz defines it, and so does the program that `kado show` builds. */
void kado_enrol(const char *exercise, Solver solver);

#endif
