/* A run is a set-up and an input log. Stepping it is the same in a window, headless, in a replay
 * and after a rewind, which is why all of those agree bit for bit. */
#ifndef KADO_RUN_H
#define KADO_RUN_H

#include "cues.h"
#include "history.h"
#include "input_log.h"
#include "setup.h"

#define STEP_LIMIT INT64_C(1000000000)

typedef struct {
    Setup setup;
    InputLog inputs;
    Moment now;
    kado_state *state;
    size_t size;        /* of the state */
    kado_state *loaded; /* the state before `start`, so that a copy need not read files again */
    uint64_t level_hash;
    History history;
    double first_probes[KADO_MAX_PROBES];
    Cues cues;
} Run;

/* Starts at step 0 with a copy of the input log, which may be NULL, less its changes to the
 * parameter `fixed`. The budget is for the history, in bytes. */
bool run_open(Run *run, const Setup *setup, const InputLog *inputs, int fixed, size_t budget,
              Problem *problem);
/* Starts the same run again, from step 0. */
bool run_open_copy(Run *copy, const Run *run, size_t budget, Problem *problem);
void run_close(Run *run);

/* One step, as the input log has it. */
void run_step(Run *run);
/* Goes to any step from run_first() on. */
void run_seek(Run *run, int64_t step);

/* Ends the run at this step or the present one, whichever is later, and forgets the rest. */
void run_cut(Run *run, int64_t step);
/* Does something now. Whatever the input log had planned for later is forgotten. */
void run_change(Run *run, Change change);
/* Offers the player's input for the next step. While the input log or the built-in player is in
 * charge, only a button, key or stick takes over: pointing at the screen does not. */
void run_offer(Run *run, const kado_input *input);

/* A parameter other than dt, as the run has it now: a best score rises as the game goes on. Writing
 * one goes behind the input log's back, so put it right before the next step. */
double run_read(const Run *run, int param);
void run_write(Run *run, int param, double value);

/* The earliest step that it can go back to. */
int64_t run_first(const Run *run);
double run_dt(const Run *run);
/* The set-up that a restart should use: the parameters as they are now. */
Setup run_present_setup(const Run *run);

#endif
