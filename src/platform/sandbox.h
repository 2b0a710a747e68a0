/* Running a stranger's program where it can do no harm. Only Linux has this, by bubblewrap.
 *
 * The program has no network, sees no other process, and gets none of our variables. Of the files
 * it sees only the system's programs and libraries, and those that are named here. */
#ifndef KADO_SANDBOX_H
#define KADO_SANDBOX_H

#include "child.h"

enum { SANDBOX_PATHS = 4 };

typedef struct {
    const char *readable[SANDBOX_PATHS]; /* full paths of files or folders; NULL where unused */
    const char *writable;                /* the same; may be NULL */
    bool may_start_programs;
} Sandbox;

/* As child_run(). The child needs `output`. One that crashes exits with a status above 128. Where
 * there is no sandbox, it is not started. */
ChildEnd sandbox_run(const Sandbox *sandbox, Child child);

#endif
