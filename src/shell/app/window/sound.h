/* A short effect for each kind of event, synthesised on the spot. */
#ifndef KADO_SOUND_H
#define KADO_SOUND_H

#include "host.h"
#include "report.h"

enum { LONGEST_SOUND = SOUND_RATE };

/* Returns the number of samples. */
int sound_synthesise(kado_event event, int16_t samples[LONGEST_SOUND]);
/* Plays the most important of the events. */
void sound_play(Events events);

#endif
