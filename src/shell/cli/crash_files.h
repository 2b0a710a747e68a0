/* What passes between `kado play` and the game that it has started. */
#ifndef KADO_CRASH_FILES_H
#define KADO_CRASH_FILES_H

#include "faults.h"

#include <stdint.h>

/* A variable that names a folder. A game that crashes, or is stuck, leaves the two files there. */
#define CRASH_FOLDER_VARIABLE "KADO_CRASH_FOLDER"
#define CRASH_REPLAY "crash.replay" /* it ends with the step that went wrong */
#define CRASH_FACTS "facts.bin"     /* a CrashFacts */

/* A variable with the step at which a window is to open, paused. */
#define CRASH_PAUSE_VARIABLE "KADO_PAUSE_AT"

enum { STUCK_SECONDS = 3 };

typedef enum { PHASE_NONE, PHASE_LOAD, PHASE_START, PHASE_STEP, PHASE_DRAW } Phase;

typedef struct {
    Fault fault;
    Phase phase;
    int64_t step;      /* that was being taken or drawn, from 1 */
    int64_t safe_step; /* an earlier one, which can be shown */
    uint64_t seed;     /* with PHASE_START */
} CrashFacts;

#endif
