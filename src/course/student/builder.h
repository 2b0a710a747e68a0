/* Building, by way of CMake, what needs SDL: a game, a plain program or a scene. */
#ifndef KADO_BUILDER_H
#define KADO_BUILDER_H

#include "folder.h"

typedef struct {
    const Folder *folder;
    Path project;
    Workbench bench; /* CMake's build directory, and the sanitizers */
    FILE *lock;
    Log log; /* what CMake has last printed */
} Builder;

/* Takes build/NAME for itself, until it is closed. The sanitizers may be NULL. */
Builder builder_open(const Folder *folder, const char *project, const char *name,
                     const Sanitizers *sanitizers);
void builder_close(Builder *builder);

/* Runs CMake on the project, unless it has been run there for this folder, in this place, by this
 * kado. What it says of a failure goes to standard error. */
bool builder_configure(Builder *builder, Problem *problem);
/* On failure the log says why. */
bool builder_build(Builder *builder, const char *target);
/* Does both, for a project of kado's own. The log of a failure goes to standard error. */
bool builder_make(Builder *builder, const char *target, kado_text failure, Problem *problem);

#endif
