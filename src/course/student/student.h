/* The commands that work on a student's folder. Each has a file of its name, here or in a
 * folder below. */
#ifndef KADO_STUDENT_H
#define KADO_STUDENT_H

#include "request.h"

bool student_new(Request *request, Problem *problem);
bool student_update(Request *request, Problem *problem); /* in new.c */
bool student_check(Request *request, Problem *problem);
bool student_hint(Request *request, Problem *problem);
bool student_show(Request *request, Problem *problem);
bool student_play(Request *request, Problem *problem);
bool student_pack(Request *request, Problem *problem);

#endif
