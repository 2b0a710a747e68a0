/* The folder of results. It is all new or all old, and only our own files in it are replaced. A
 * list there says which those are. */
#ifndef KADO_PUBLISH_H
#define KADO_PUBLISH_H

#include "tree.h"

/* Refuses a place among the hand-ins or over them, or with a stranger's file in the way. */
bool results_check(const char *out, const char *hand_ins, Problem *problem);

/* Puts a finished draft in the place of the last results. */
bool results_publish(const char *draft, const char *out, Problem *problem);

#endif
