/* One number from a run that is left alone. */
#ifndef TESTS_PROBE_AFTER_H
#define TESTS_PROBE_AFTER_H

#include "play.h"

static inline double probe_after(const char *lesson, const char *settings, const char *key,
                                 int steps)
{
    Run run = run_of(lesson, settings);
    run_seek(&run, steps);
    double value = probe(&run, key);
    run_close(&run);
    return value;
}

#endif
