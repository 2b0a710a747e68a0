/* A short effect for each kind of event, synthesised on the spot. */
#ifndef KADO_SOUND_H
#define KADO_SOUND_H

#include "report.h"

#include <SDL.h>

enum { SOUND_RATE = 44100, LONGEST_SOUND = SOUND_RATE };

typedef struct {
    SDL_AudioDeviceID device; /* 0 if there is none, which is no error */
    bool tried;
    kado_event playing;
} Sound;

/* Returns the number of samples. */
int sound_synthesise(kado_event event, int16_t samples[LONGEST_SOUND]);

/* Opens the device, the first time. */
void sound_prepare(Sound *sound);
/* Plays the most important of the events, unless a more important one is still playing. */
void sound_play(Sound *sound, Events events);
void sound_close(Sound *sound);

#endif
