/* What tells runs and values apart. */
#ifndef KADO_SIDES_H
#define KADO_SIDES_H

#include "widgets.h"

/* The sides that are shown run from the first up to the end. */
int sides_first(const Screen *screen);
int sides_end(const Screen *screen);

/* The choice that makes a run wrong on purpose, or NULL. */
const kado_choice *side_wrong_choice(const Run *run);
kado_ink side_ink(const Comparison *comparison, int side);
/* "(a) " and so on in a comparison, so that colour is not the only clue; otherwise "". */
const char *side_letter(const Comparison *comparison, int side);
/* A parameter's present value in a run, in words, with its unit. */
Phrase side_value(Screen *screen, const Run *run, int param);

/* The value that a side is compared for, or else its method; and that choice's note, or "". */
Phrase side_title(Screen *screen, int side, double width);
const char *side_note(Screen *screen, int side);
/* The title, with its badge if it is wrong. A click goes on to the next value. */
void side_title_draw(Screen *screen, Rect row, int side);

#endif
