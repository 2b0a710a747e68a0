/* Trying a student's answer to an exercise: compile it, run it on every case, and judge what came.
 * `kado check` and `kado mark` both do just this. */
#ifndef KADO_TRIAL_H
#define KADO_TRIAL_H

#include "diagnosis.h"
#include "staging.h"
#include "verdict.h"
#include "workbench.h"

/* An exercise as a course sets it. */
typedef struct {
    Key *key;
    int week;
    int points; /* that it earns when it is marked */
    Path blank; /* the file as a student first gets it */
} Task;

typedef enum {
    PASSED,
    UNWRITTEN,
    WRONG,
    /* From here on there is no full set of answers. */
    CRASHED,
    NEVER_RETURNED,
    CALLED_EXIT,
    /* From here on it was not run. */
    DID_NOT_COMPILE,
    UNREADABLE_FILE,
    MISSING
} Outcome;

typedef struct {
    const Task *task;
    char *source;
    Outcome outcome;
    Verdict verdict;
    int shown_case;    /* the simplest that failed */
    kado_value answer; /* to that */
    Phrase core_call;  /* a function that it calls, and should have written itself; or empty */
    bool lacks_function;
    bool shares_program; /* with other trials */
    Log log;             /* the compiler's */
    Log printed;         /* by the function: in the shown case, unless it has passed */
    Diagnosis crash;
    Problem problem; /* with an UNREADABLE_FILE */
} Trial;

/* Reads the student's file. The path may be NULL, for one that is missing. */
void trial_open(Trial *trial, const Task *task, const char *path);
/* Fails only if the tools or the disk do. Several are quicker together than one by one. One alone
 * is not built again, if it is as it last was on this workbench. */
bool trials_run(const Workbench *bench, Trial trials[], int count, Problem *problem);
/* Whether its code is still that of the blank. */
bool trial_is_untouched(const Trial *trial);
void trial_close(Trial *trial);

static inline const kado_exercise *trial_exercise(const Trial *trial)
{
    return &trial->task->key->exercise;
}

static inline bool trial_earns_mark(const Trial *trial)
{
    return trial->outcome == PASSED && !trial->core_call.text[0];
}

#endif
