/* A person's best scores in one lesson: its KADO_CARRIED parameters, kept in their own folder. */
#ifndef KADO_SCORES_H
#define KADO_SCORES_H

#include "comparison.h"

typedef struct {
    double best[PARAM_SLOTS]; /* by parameter */
    bool is_personal;         /* as in a window; a lecture shows the same numbers to everyone */
    bool is_kept;             /* in a file */
    bool is_unsaved;
    double in_runs[MAX_SIDES][PARAM_SLOTS]; /* what scores_cover() has covered */
} Scores;

Scores scores_none(const kado_lesson *lesson);
/* A file that is missing or damaged gives none, and no message. */
Scores scores_load(const kado_lesson *lesson);
/* Takes any that another window has beaten, and saves any that have been beaten here. */
void scores_share(Scores *scores, const kado_lesson *lesson);

/* Starts a run from the best scores. */
void scores_give(const Scores *scores, Setup *setup);
/* The same in the middle of the runs, as a change that their replay will have. */
void scores_give_now(const Scores *scores, Comparison *comparison);
/* Takes any of these values, by parameter, that is higher. That alone saves nothing. */
void scores_raise(Scores *scores, const kado_lesson *lesson, const double values[]);
/* Takes any that the runs have beaten. */
void scores_take(Scores *scores, const Comparison *comparison);

/* A run counts a best of its own, which falls when it is rewound and rises when the built-in player
 * scores. So the person's is written over it while it is looked at, and taken out again before the
 * run is stepped or changed. */
void scores_cover(Scores *scores, Comparison *comparison, bool covered);

#endif
