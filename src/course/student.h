/* The commands that work on a student's folder. Each has a file of its name. */
#ifndef KADO_STUDENT_H
#define KADO_STUDENT_H

#include "exercise.h"
#include "request.h"

bool student_new(Request *request, Problem *problem);
bool student_check(Request *request, Problem *problem);
bool student_hint(Request *request, Problem *problem);
bool student_show(Request *request, Problem *problem);
bool student_play(Request *request, Problem *problem);

/* hint.c: takes the next word as an exercise's name, number or file. NULL, with a problem. */
const Exercise *student_take_exercise(Request *request, Problem *problem);

#endif
