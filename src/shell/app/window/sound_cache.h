/* The sounds and music that a game asks for by name: its own files, or else the events' effects. */
#ifndef KADO_SOUND_CACHE_H
#define KADO_SOUND_CACHE_H

#include "complaints.h"
#include "host.h"
#include "run.h"

typedef struct KeptSound {
    SoundName name;
    Sound sound; /* none if it could not be loaded */
    struct KeptSound *next;
} KeptSound;

/* Zero is an empty one. */
typedef struct {
    KeptSound *first;
    bool is_running;   /* what is heard follows a run that is going on */
    int music_changes; /* as that run last had them */
} SoundCache;

void sound_cache_close(SoundCache *cache);

/* Plays, if it is `audible`, what a run has asked for after a step. False if that is nothing. */
bool sound_play_cues(SoundCache *cache, const Run *run, int64_t after, bool audible,
                     Complaints *complaints);
/* For each frame in which a run goes on and is heard: keeps its music playing. After sound_stop(),
 * this takes the music and any long sound up at the place that the run has reached. */
void sound_follow(SoundCache *cache, const Run *run, Complaints *complaints);
void sound_stop(SoundCache *cache);
/* With no window: only finds out which of all that a run has asked for cannot be played. */
void sound_check_cues(const Run *run, Complaints *complaints);

#endif
