/* One run, or two or three side by side, on one clock and one input. */
#ifndef KADO_LINEUP_H
#define KADO_LINEUP_H

#include "run.h"

/* With three full scripts of 32 MiB, this keeps rewinding under 256 MiB. */
#define HISTORY_BUDGET (144 * MIB)

typedef struct {
    Run runs[MAX_SIDES];
    int count;
    int compared; /* the parameter in which they differ, or NOT_FOUND */
    int lead;     /* the run that the clock counts: the one with the shortest step */
} Lineup;

bool lineup_open(Lineup *lineup, const Plan *plan, const Script *script, size_t budget,
                 Problem *problem);
/* The same runs again, from step 0. Fails if they have outgrown the script's limit. */
bool lineup_open_copy(Lineup *copy, const Lineup *lineup, size_t budget, Problem *problem);
void lineup_close(Lineup *lineup);

/* False if the start of the run has been forgotten. */
bool lineup_is_whole(const Lineup *lineup, Problem *problem);

const Run *lineup_lead(const Lineup *lineup);
/* How the runs started, and how they would start again with the parameters as they are now. */
Plan lineup_plan(const Lineup *lineup);
Plan lineup_present_plan(const Lineup *lineup);

/* The earliest step of the lead that all the runs can go back to. */
int64_t lineup_first(const Lineup *lineup);

/* One step of the lead. With no input it follows the script. Returns the events of all runs. */
Events lineup_step(Lineup *lineup, const kado_input *input);
/* Its part for one run: brings that up to where it belongs when the lead reaches `next`. */
Events lineup_step_side(Lineup *lineup, int side, int64_t next, const kado_input *input);
void lineup_seek(Lineup *lineup, int64_t step);
void lineup_change(Lineup *lineup, Change change);

/* The step that another run is at when the lead is at this one. */
int64_t lineup_step_of(const Lineup *lineup, int side, int64_t step);
/* The events of all runs at a step of the lead, as far as the history knows. */
Events lineup_events_at(const Lineup *lineup, int64_t step);

#endif
