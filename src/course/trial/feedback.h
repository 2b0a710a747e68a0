/* Telling a student how a trial went. */
#ifndef KADO_FEEDBACK_H
#define KADO_FEEDBACK_H

#include "note.h"
#include "trial.h"

/* Of the lines under a headline. */
#define FEEDBACK_INDENT "        "

/* "gives a wrong answer". */
kado_text feedback_outcome(Outcome outcome);
/* "[FAIL]  4 wall        gives a wrong answer". */
Phrase feedback_headline(const Trial *trial, Language language);
void feedback_add_details(Note *note, const Trial *trial);

#endif
