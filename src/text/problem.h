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

/* Empties it, and returns it. */
Problem *problem_begin(Problem *problem, ExitStatus status);
/* Goes on with the sentence, given a printf format for each language, with the same conversions in
 * the same order. All of these return false, so that a caller can `return problem_refuse(...)`. */
bool problem_add(Problem *problem, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
/* The command line or an input file is wrong. */
#define problem_refuse(problem, ...)                                                               \
    problem_add(problem_begin(problem, EXIT_BAD_INPUT), __VA_ARGS__)
/* Anything else went wrong. */
#define problem_fail(problem, ...) problem_add(problem_begin(problem, EXIT_FAILED), __VA_ARGS__)

bool problem_add_text(Problem *problem, kado_text text);
bool problem_add_errno(Problem *problem, int error);
/* Adds "did you mean" if a name is near the word, and otherwise lists the names. */
bool problem_suggest(Problem *problem, const char *word, const char *const names[], int count);
bool problem_put_before(Problem *problem, kado_text words);
/* Puts "file:line: " in front. */
bool problem_locate(Problem *problem, const char *file, int line);
bool problem_out_of_memory(Problem *problem);
/* Memory that is all zero, for the caller to free; or NULL, with that problem. */
void *problem_allocate(size_t size, Problem *problem);

const char *problem_in(const Problem *problem, Language language);

#endif
