/* The window that `kado show` opens. Its arguments are a lesson's, so kado tells it the rest in
 * variables:
 *
 *     KADO_EXERCISE   the exercise's name
 *     KADO_KEY        the file with its key; empty for one of ours
 *     KADO_MISTAKE    the known mistake to show, if there is no student's function */
#ifndef KADO_VIEWER_H
#define KADO_VIEWER_H

#include "quiz.h"

/* The function may be NULL. The source and the assets are as in a kado_program. */
int viewer_main(Solver student, const char *source, const char *assets, int argc, char **argv);

#endif
