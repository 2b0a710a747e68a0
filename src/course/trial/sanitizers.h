/* The compiler's sanitizers, which stop a program at the very line of an overrun or the like. */
#ifndef KADO_SANITIZERS_H
#define KADO_SANITIZERS_H

#include "workbench.h"

/* Variables for a program that has them. cmake/main.c.in builds the same into a game. */
#define SANITIZER_VARIABLES                                                                        \
    "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:allow_addr2line=1:color=never",                  \
        "UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1:allow_addr2line=1:color=never"

/* AddressSanitizer reserves terabytes, so it cannot start under the sandbox's limit on memory.
 * Without reports, the same faults stop a program, which is much quicker to link and to start. */
typedef enum { WITH_ADDRESSES, WITHOUT_ADDRESSES, WITHOUT_REPORTS } Reach;

/* The best that work on this workbench, found by trying them. NULL if none does. */
const Sanitizers *sanitizers_find(const Workbench *bench, Reach reach);

#endif
