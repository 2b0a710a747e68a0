#include "cues.h"

#include <string.h>

static Cue *place_for(Cues *cues, const SoundName *name)
{
    Cue *oldest = cues->list;
    for (Cue *cue = cues->list; cue < cues->list + cues->count; cue++) {
        if (strcmp(cue->name.text, name->text) == 0)
            return cue;
        oldest = cue->step < oldest->step ? cue : oldest;
    }
    return cues->count < MAX_CUES ? &cues->list[cues->count++] : oldest;
}

void cues_add(Cues *cues, const kado_report *report, int64_t step)
{
    for (int i = 0; i < report->sound_count; i++)
        *place_for(cues, &report->sounds[i]) = (Cue){report->sounds[i], step};
}

void cues_rewind(Cues *cues)
{
    for (int i = 0; i < cues->count; i++)
        cues->list[i].step = 0;
}
