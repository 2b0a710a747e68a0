/* The window that `kado show` opens. Its arguments are a lesson's, so kado tells it the rest in
 * variables:
 *
 *     KADO_EXERCISE   the exercise's name
 *     KADO_KEY        the file with its key; empty for one of ours
 *     KADO_MISTAKE    the known mistake to show, if there is no student's function */
#ifndef KADO_VIEWER_H
#define KADO_VIEWER_H

#include "key.h"
#include "quiz.h"

#include <kado/lesson.h>

/* The function may be NULL. The source and the assets are as in a kado_program. */
int viewer_main(Solver student, const char *source, const char *assets, int argc, char **argv);

/* The lesson that it runs. With no student's function, it shows the mistake. */
kado_lesson viewer_lesson(const Key *of, int mistake, Solver student);

/* A known mistake as a program, for a slide. It and its key must stay where they are. */
typedef struct {
    kado_program program; /* first, so that the rest can be found from it */
    kado_lesson lesson;
    const Key *key;
    int mistake;
} ShownMistake;

/* It opens at the simplest case in which the mistake is plain to see. */
void viewer_open_mistake(ShownMistake *shown, const Key *of, int mistake);
/* Only one can run at a time: call this before it starts. */
void viewer_turn_to(const kado_program *program);

#endif
