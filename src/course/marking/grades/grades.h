/* What each hand-in earns, and whose rows of the instructor's sheets are its own. */
#ifndef KADO_GRADES_H
#define KADO_GRADES_H

#include "class.h"

/* matching.c: each gives the hand-ins their rows, and tells of or lists the rows that fit none. */
bool class_apply_corrections(Class *class, Problem *problem);
bool class_match_gradebook(Class *class, Problem *problem);

/* points.c */
double class_points(const Class *class, const HandIn *hand_in, int task);
double class_total(const Class *class, const HandIn *hand_in);
double class_full_marks(const Class *class);
/* To two decimals at most. */
Phrase points_written(double points);

#endif
