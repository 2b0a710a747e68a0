/* From students' files to the programs that put the cases to them. */
#ifndef KADO_BUILDING_H
#define KADO_BUILDING_H

#include "trial.h"

/* Sets each trial's log and what its assembly shows, and the name of its program, which is empty
 * if it could not be built. Fails only if the tools or the disk do. */
bool build_trials(const Workbench *bench, Trial trials[], int count, Phrase programs[],
                  Problem *problem);

#endif
