/* What is wrong with a game's sprites, sounds and inks. None of it stops the game, and each thing
 * is said once, however many frames come upon it. */
#ifndef KADO_COMPLAINTS_H
#define KADO_COMPLAINTS_H

#include "problem.h"

enum { MAX_COMPLAINTS = 32 };

/* Zero is none. Any past the limit go unsaid. */
typedef struct {
    Problem *list;
    int count;
    int told; /* so many of them */
} Complaints;

void complaints_add(Complaints *complaints, const Problem *problem);
/* The first that has not been told yet, or NULL. It then counts as told. */
const Problem *complaints_next(Complaints *complaints);
void complaints_free(Complaints *complaints);

#endif
