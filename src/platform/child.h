/* Running another program. No shell is involved, so an argument may hold any character. */
#ifndef KADO_CHILD_H
#define KADO_CHILD_H

#include <stddef.h>

typedef struct {
    /* Ends with NULL. The first names the program; one without a slash is looked for on PATH. */
    const char *const *arguments;
    /* If not NULL, the child gets no input, and as much as fits of what it prints is kept here. */
    char *output;
    size_t output_size;
    double seconds; /* with `output`: the child is stopped after so long; 0 is no limit */
} Child;

typedef enum { CHILD_EXITED, CHILD_CRASHED, CHILD_TIMED_OUT, CHILD_NOT_STARTED } ChildFate;

typedef struct {
    ChildFate fate;
    int code; /* the exit status; or errno, if it was not started */
} ChildEnd;

/* Waits for the child. Ctrl+C, or a request to end, reaches the child and then ends this program.
 */
ChildEnd child_run(Child child);

void platform_sleep(int milliseconds);

#endif
