/* Sorting what a learning system gives into one hand-in for each student. */
#ifndef KADO_INTAKE_H
#define KADO_INTAKE_H

#include "class.h"
#include "roll.h"

/* Reads a folder or a zip of hand-ins into the scratch folder, and says what it found. */
bool class_take_in(Class *class, const char *path, int depth, Problem *problem);

#endif
