/* Running a student's program, and telling them what happened if it crashes. */
#ifndef KADO_AUTOPSY_H
#define KADO_AUTOPSY_H

#include "game.h"
#include "launch.h"

/* The last crash in a folder, as its crash.replay tells it. */
typedef struct {
    Path replay;
    Phrase game;
    Phrase safe_step; /* at which to pause */
} LastCrash;

bool autopsy_find_last(const Folder *folder, LastCrash *crash, Problem *problem);

/* As launch_as(). A crash is explained on standard error, and makes the request's status
 * EXIT_FAILED. `revisited` is the crash that it is to open at, or NULL. */
bool autopsy_launch(Request *request, const Folder *folder, const Game *game, const char *program,
                    const LastCrash *revisited, Child manner, Problem *problem);

#endif
