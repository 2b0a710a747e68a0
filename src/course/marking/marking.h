/* kado mark: from what a learning system gives to marks, feedback and a page about the class.
 *
 * intake/ finds the students and keeps their files. marker.c has work/ try each one's answers,
 * reports and games. grades/ adds the instructor's corrections, and fills in the gradebook. page/
 * writes index.html, and results/ writes the rest and puts it all in place. */
#ifndef KADO_MARKING_H
#define KADO_MARKING_H

#include "request.h"

bool marking_mark(Request *request, Problem *problem);

#endif
