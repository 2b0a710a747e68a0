/* One run, or two or three side by side, on one clock and one input. */
#ifndef KADO_COMPARISON_H
#define KADO_COMPARISON_H

#include "run.h"

/* With three full input logs of 32 MiB, this keeps rewinding under 256 MiB. */
#define HISTORY_BUDGET (144 * MIB)

typedef struct {
    Run runs[MAX_SIDES];
    int count;
    int compared; /* the parameter in which they differ, or NOT_FOUND */
    int lead;     /* the run that the clock counts: the one with the shortest step */
} Comparison;

bool comparison_open(Comparison *comparison, const Plan *plan, const InputLog *inputs,
                     size_t budget, Problem *problem);
/* The same runs again, from step 0. Fails if they have outgrown the input log's limit. */
bool comparison_open_copy(Comparison *copy, const Comparison *comparison, size_t budget,
                          Problem *problem);
void comparison_close(Comparison *comparison);

/* False if the start of the run has been forgotten. */
bool comparison_is_whole(const Comparison *comparison, Problem *problem);

const Run *comparison_lead(const Comparison *comparison);
/* How the runs started, and how they would start again with the parameters as they are now. */
Plan comparison_plan(const Comparison *comparison);
Plan comparison_present_plan(const Comparison *comparison);

/* The earliest step of the lead that all the runs can go back to. */
int64_t comparison_first(const Comparison *comparison);

/* One step of the lead. With no input it follows the input log. Returns the events of all runs. */
Events comparison_step(Comparison *comparison, const kado_input *input);
/* Steps one run until it is level in time with the lead's step `next`. */
Events comparison_step_side(Comparison *comparison, int side, int64_t next,
                            const kado_input *input);
void comparison_seek(Comparison *comparison, int64_t step);
void comparison_change(Comparison *comparison, Change change);

/* The step that another run is at when the lead is at this one. */
int64_t comparison_step_of(const Comparison *comparison, int side, int64_t step);
/* The events of all runs at a step of the lead, as far as the history knows. */
Events comparison_events_at(const Comparison *comparison, int64_t step);

#endif
