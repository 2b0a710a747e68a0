/* From students' files to the programs that put the cases to them. */
#ifndef KADO_BUILDING_H
#define KADO_BUILDING_H

#include "trial.h"

/* Sets each trial's log and what its symbols show, and the name of its program, which is empty
 * if it could not be built. Fails only if the tools or the disk do. */
bool build_trials(const Workbench *bench, Trial trials[], int count, Phrase programs[],
                  Problem *problem);
/* Makes an object file with no public names, unless it is there already, so that it can be linked
 * with the student's other answers. Its name is empty if it could not be built. */
bool build_hidden_object(const Workbench *bench, Trial *trial, Phrase *object, Problem *problem);
/* Links one that has shared a program into a program of its own. */
bool build_alone(const Workbench *bench, Trial *trial, Phrase *program, Problem *problem);

#endif
