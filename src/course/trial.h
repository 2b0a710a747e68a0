/* Trying one exercise: compile it, run it on every case, and judge what came. */
#ifndef KADO_TRIAL_H
#define KADO_TRIAL_H

#include "builder.h"
#include "request.h"
#include "verdict.h"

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
    NOT_TRIED
} Outcome;

typedef struct {
    const Exercise *exercise;
    Outcome outcome;
    Sheet sheet;
    Verdict verdict;
    int shown_case;  /* the smallest that failed */
    int wide_line;   /* see source_find_wide_character() */
    Problem problem; /* why it was NOT_TRIED */
} Trial;

/* Makes a folder ready for trials. */
bool trial_prepare(Builder *builder, Purpose purpose, const Path *folder, Problem *problem);
/* Afterwards the builder's log holds the compiler's errors, or what the function printed. */
void trial_run(Trial *trial, Builder *builder, const Exercise *exercise, bool already_built);

/* trial_print.c */
void trial_print_headline(const Trial *trial, const Request *request);
void trial_print_details(const Trial *trial, const Builder *builder, const Request *request);

#endif
