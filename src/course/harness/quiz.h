/* The program that `kado check` builds around a student's function. It writes one Value for each
 * case to the file that its argument names, so the file's length tells how far it got. */
#ifndef KADO_QUIZ_H
#define KADO_QUIZ_H

/* Its exit statuses. Any other is a crash, as sanitizers and Windows report one. */
typedef enum { QUIZ_DONE = 0, QUIZ_CALLED_EXIT = 86, QUIZ_CANNOT_WRITE = 87 } QuizStatus;

#endif
