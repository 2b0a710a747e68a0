/* What went wrong, ready to show in either language. */
#ifndef KADO_PROBLEM_H
#define KADO_PROBLEM_H

#include "text.h"

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_BAD_INPUT } ExitStatus;

enum { PROBLEM_SIZE = 1536 };

typedef struct {
    char en[PROBLEM_SIZE], ja[PROBLEM_SIZE];
    ExitStatus status;
} Problem;

/* Given in place of a problem, by a caller who will not show it. */
#define IGNORED (&(Problem){.status = EXIT_OK})

/* These take a printf format for each language, with the same conversions in the same order. All
 * return false, so that a caller can `return problem_refuse(...)`. */

/* The command line or an input file is wrong. */
bool problem_refuse(Problem *problem, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
/* Anything else went wrong. */
bool problem_fail(Problem *problem, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
/* Goes on with the sentence. */
bool problem_add(Problem *problem, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);

bool problem_add_text(Problem *problem, kado_text text);
bool problem_add_errno(Problem *problem, int error);
/* Adds "did you mean" if a name is near the word, and otherwise lists the names. */
bool problem_suggest(Problem *problem, const char *word, const char *const names[], int count);
bool problem_put_before(Problem *problem, kado_text words);
/* Puts "file:line: " in front. */
bool problem_locate(Problem *problem, const char *file, int line);
bool problem_out_of_memory(Problem *problem);

const char *problem_in(const Problem *problem, Language language);

#endif
