/* kado mark: from what a learning system gives to marks, feedback and a page about the class.
 *
 * intake.c sorts the files by student, as roll.c finds them. marker.c takes each one's answers,
 * reports and games. sheet.c, gradebook.c, replies.c and page.c write the results, and results.c
 * puts them in place. class.h lists the rest. */
#ifndef KADO_MARKING_H
#define KADO_MARKING_H

#include "request.h"

bool marking_mark(Request *request, Problem *problem);

#endif
