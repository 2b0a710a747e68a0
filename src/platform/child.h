/* Running another program. No shell is involved, so an argument may hold any character. */
#ifndef KADO_CHILD_H
#define KADO_CHILD_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    /* Ends with NULL. The first names the program; one without a slash is looked for on PATH. */
    const char *const *arguments;
    /* If not NULL, the child gets no input, and as much as fits of what it prints is kept here.
     * Whatever programs it starts are then ended with it. */
    char *output;
    size_t output_size;
    double seconds; /* with `output`: the child is stopped after so long; 0 is no limit */

    /* The rest may be left out. */
    const char *folder;           /* to start in */
    const char *const *variables; /* "NAME=value", on top of ours; ends with NULL */
    /* Asked many times a second. Once it says yes, the child is stopped. */
    bool (*should_stop)(void *context);
    void *context;

    /* For sandbox.h. Windows has none of these. */
    size_t memory, file_size; /* limits, in bytes */
    int handed_descriptor;    /* an open file, which the child gets as CHILD_HANDED_DESCRIPTOR */

    const char *error_file; /* without `output`: it exists, and takes the child's standard error */
} Child;

enum { CHILD_HANDED_DESCRIPTOR = 3 };

typedef enum {
    CHILD_EXITED,
    CHILD_CRASHED,
    CHILD_TIMED_OUT,
    CHILD_NOT_STARTED,
    CHILD_STOPPED /* by should_stop() */
} ChildFate;

typedef struct {
    ChildFate fate;
    int code; /* the exit status; or errno, if it was not started */
} ChildEnd;

/* Waits for the child. Ctrl+C, or a request to end, reaches the child and then ends this program.
 * Several threads may call it at once. */
ChildEnd child_run(Child child);

static inline bool child_succeeded(ChildEnd end)
{
    return end.fate == CHILD_EXITED && end.code == 0;
}

void platform_sleep(int milliseconds);

#endif
