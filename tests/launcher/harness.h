/* Running the real `kado` in a scratch folder, and looking at what it did. */
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "play.h"

#include "built_in.h"
#include "file.h"
#include "key.h"

enum { PRINTED_SIZE = 65536, SKIPPED = 77 };

/* Standard output and standard error of the last program to run. */
extern char printed[PRINTED_SIZE];

/* Each returns the exit status. */
int run_program(const char *const arguments[]);
#define RUN(...) run_program((const char *[]){__VA_ARGS__, NULL})
#define KADO(...) RUN(KADO_PROGRAM, __VA_ARGS__)

#define assert_printed(words) check_holds(printed, words, true, __FILE__, __LINE__)
#define assert_not_printed(words) check_holds(printed, words, false, __FILE__, __LINE__)
/* In the lines that `kado check` has printed about one exercise. */
#define assert_reported(exercise, words)                                                           \
    check_holds(report_on(exercise), words, true, __FILE__, __LINE__)
void check_holds(const char *text, const char *words, bool wanted, const char *file, int line);
const char *report_on(const char *exercise);

int exercise_count(void);
/* " 2 of 16 pass" */
Phrase tally(int passed);

/* Empties a scratch folder of this name, and goes into it. */
void enter_scratch(const char *name);

/* Valid until the next call. */
const char *read_text(const char *path);

/* Makes the folders above it too. */
void write_new(const char *path, const char *text);
/* Copies a file, with the first `from` in it changed to `to`. */
void write_changed(const char *target, const char *original, const char *from, const char *to);

Path model_answer(const char *exercise);
Path exercise_path(const char *folder, const char *exercise);
/* Puts the model answer into the folder, with the first `from` in it changed to `to`. */
void write_changed_answer(const char *folder, const char *exercise, const char *from,
                          const char *to);
void write_model_answers(const char *folder);

#endif
