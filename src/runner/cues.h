/* The sounds that a run has asked for by name, and when. A frame may take many steps, and whoever
 * plays the sounds looks only after the last. */
#ifndef KADO_CUES_H
#define KADO_CUES_H

#include "report.h"

enum { MAX_CUES = 64 };

typedef struct {
    SoundName name;
    int64_t step; /* the latest that asked for it; 0 after a rewind */
} Cue;

/* Zero is none. A new name past the limit takes the place of the one that has waited longest. */
typedef struct {
    Cue list[MAX_CUES];
    int count;
} Cues;

void cues_add(Cues *cues, const kado_report *report, int64_t step);
void cues_rewind(Cues *cues);

#endif
