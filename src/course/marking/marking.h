/* kado mark: from what a learning system gives to marks, feedback and a page about the class.
 *
 * intake.c sorts the files by student, marker.c tries each one's exercises, and sheet.c and page.c
 * write the results out. */
#ifndef KADO_MARKING_H
#define KADO_MARKING_H

#include "request.h"

bool marking_mark(Request *request, Problem *problem);

#endif
