/* What was done to a run, as a word of an address: a replay's `at` lines without their "at", and
 * its `end` line, with + for a space and ; between lines.
 *
 *     43+set+gravity=790;50+press;end+60
 */
#ifndef KADO_INPUTS_H
#define KADO_INPUTS_H

#include "comparison.h"

/* The caller frees it. NULL if the runs have forgotten their start, or memory ran out. */
char *inputs_write(const Comparison *comparison);
/* Reads as far as the next &. On success, the caller frees the log. */
bool inputs_read(InputLog *inputs, const char *word, const kado_lesson *lesson, Problem *problem);

#endif
