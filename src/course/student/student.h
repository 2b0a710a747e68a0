/* The commands that work on a student's folder. Each has a file of its name. */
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
bool student_pack_web(Request *request, Problem *problem);

/* pack.c: whether the result may be written under this name. */
bool pack_check_name(const char *path, const char *extension, bool replaces, Problem *problem);

#endif
