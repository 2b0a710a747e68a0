/* Running lessons from a test. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "all_lessons.h"
#include "check.h"
#include "comparison.h"
#include "replay.h"

#include <stdlib.h>
#include <string.h>

#define DT (1.0 / 60)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("'%s' lacks '%s'", text, part);                                               \
    } while (0)

const kado_program *program_named(const char *name);
/* Settings are "key=value key=value", or NULL. */
Setup setup_of(const char *lesson, const char *settings);
/* With no history. */
Run run_of(const char *lesson, const char *settings);
Run run_from(const Setup *setup, size_t budget);

double probe(const Run *run, const char *key);
/* Folds all of a run's probes into a hash, bit for bit. */
uint64_t hash_probes(uint64_t hash, const Run *run);

void start_autoplay(Run *run);
void step_with(Run *run, kado_input input, int steps);
kado_input pointing_at(double x, double y);
/* Changes the input now and then, as a restless player would. The pinned runs depend on just how.
 */
void fidget(kado_input *input, const kado_lesson *lesson, kado_random *random);

/* Files in the test's working directory. */
void write_file(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
/* Changes, drops, repeats or adds a few bytes, and returns the new size. */
size_t mutate(uint8_t *bytes, size_t size, size_t capacity, kado_random *random);

#endif
