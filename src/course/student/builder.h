/* Building, by way of CMake, what needs SDL: a game, a plain program or a scene. */
#ifndef KADO_BUILDER_H
#define KADO_BUILDER_H

#include "folder.h"

typedef struct {
    Path project, directory;
    const Sanitizers *sanitizers; /* or NULL */
    FILE *lock;
    Log log; /* what CMake has last printed */
} Builder;

/* Takes build/NAME for itself, until it is closed. */
Builder builder_open(const Folder *folder, const char *project, const char *name,
                     const Sanitizers *sanitizers);
void builder_close(Builder *builder);

/* Runs CMake on the project, unless it has been run there for this folder, in this place, by this
 * kado. What it says of a failure goes to standard error. */
bool builder_configure(Builder *builder, const Folder *folder, Problem *problem);
/* On failure the log says why. */
bool builder_build(Builder *builder, const char *target);

#endif
