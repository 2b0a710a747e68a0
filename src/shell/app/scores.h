/* A person's best scores in one lesson: its KADO_CARRIED parameters, kept in their own folder. */
#ifndef KADO_SCORES_H
#define KADO_SCORES_H

#include "comparison.h"

typedef struct {
    double best[PARAM_SLOTS]; /* by parameter */
    bool is_kept;             /* in a file */
    bool is_unsaved;
} Scores;

Scores scores_none(const kado_lesson *lesson);
/* A file that is missing or damaged gives none, and no message. */
Scores scores_load(const kado_lesson *lesson);
void scores_save(Scores *scores, const kado_lesson *lesson);

/* Starts a run from the best scores. */
void scores_give(const Scores *scores, Setup *setup);
/* Takes any that the runs have beaten. */
void scores_take(Scores *scores, const Comparison *comparison);

#endif
