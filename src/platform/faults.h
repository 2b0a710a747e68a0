/* Giving a program that crashes, or is stuck, a moment to say where it had got to. */
#ifndef KADO_FAULTS_H
#define KADO_FAULTS_H

#include <stdbool.h>

typedef enum { FAULT_ADDRESS, FAULT_ARITHMETIC, FAULT_ABORT, FAULT_STUCK } Fault;

enum { FAULT_TICKS_PER_SECOND = 4 };

/* From now on a fault calls last_words(), and then ends the program. One that a sanitizer handles
 * is left to it, and comes as FAULT_ABORT after its report.
 *
 * is_stuck() is asked at each tick of the processor's time, so a busy machine does not hurry it.
 * Both functions interrupt whatever the program is doing. */
void platform_catch_faults(void (*last_words)(Fault fault), bool (*is_stuck)(void));

#endif
