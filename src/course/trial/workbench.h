/* A folder in which C is compiled and run: directly, or in the sandbox. */
#ifndef KADO_WORKBENCH_H
#define KADO_WORKBENCH_H

#include "child.h"
#include "file.h"

enum { LOG_SIZE = 16384 };

/* In the log of a compiler that has run out of time. */
#define STOPPED_IN_LOG "error: stopped after"

/* The compiler's options that turn them on, with spaces between. */
typedef struct {
    const char *compiling, *linking;
} Sanitizers;

typedef struct {
    Path directory; /* a full path */
    Path headers;   /* where the author's own are */
    bool sandboxed;
    const Sanitizers *sanitizers; /* or NULL */

    /* For a game. These may be left out. */
    const char *compiler; /* in place of workbench_compiler() */
    const char *kit;      /* another folder that the compiler may read */
} Workbench;

/* What a program has printed, as far as it fits. */
typedef struct {
    char text[LOG_SIZE];
} Log;

typedef enum { BUILD_DONE, BUILD_FAILED, BUILD_NO_COMPILER } BuildEnd;

Path workbench_path(const Workbench *bench, const char *name);
/* Waits until no other command is using it, and keeps them out until it is unlocked. */
FILE *workbench_lock(const Workbench *bench);
void workbench_unlock(FILE *lock);
/* The compiler that $CC names, or else cc. */
Path workbench_compiler(void);
/* One of kado's libraries: "quiz" is lib/libkado_quiz.a, and "" is the core. */
Path workbench_library(const char *name);

/* Runs the compiler there, with kado's headers and warnings. The arguments end with NULL. It
 * gives a problem only with BUILD_NO_COMPILER. */
BuildEnd workbench_compile(const Workbench *bench, const char *const arguments[], Log *log,
                           Problem *problem);
/* Lists the names in object files, as symbols.h wants them. It fails if they do not fit. */
BuildEnd workbench_list_symbols(const Workbench *bench, const char *const objects[], char *listing,
                                size_t size, Problem *problem);
/* Runs a program that was built there. In the sandbox it can write only to the one file, which
 * must exist. */
ChildEnd workbench_run(const Workbench *bench, const char *const arguments[], const char *file,
                       Log *log);

#endif
