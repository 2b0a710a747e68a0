/* A game's side of crash_files.h. None of it does anything unless `kado play` has asked. */
#ifndef KADO_CRASH_H
#define KADO_CRASH_H

#include "app.h"
#include "exports.h"

/* Returns the program to run: the same game, with a note kept of which function is running. */
const kado_program *crash_watch(const kado_program *program);
/* The runs to save after a crash, and the files that are open for them. NULLs when they close. */
void crash_follow(const View *view, Exports *exports);
/* Goes to the step before a crash. */
void crash_revisit(App *app);

#endif
