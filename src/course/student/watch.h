/* Noticing that a student has saved. */
#ifndef KADO_WATCH_H
#define KADO_WATCH_H

#include "folder.h"

typedef enum { WATCH_EXERCISES, WATCH_GAMES } Watched;

typedef struct {
    const Folder *folder;
    Watched watched;
    uint64_t built; /* the fingerprint of the files as they were last used */
} Watch;

Watch watch_start(const Folder *folder, Watched watched);
/* Takes a moment, and then tells whether the files have changed and are holding still. */
bool watch_sees_save(Watch *watch);
/* Says that it is watching, and returns after the next save. */
void watch_wait(Watch *watch, Language language);
/* Makes room for what the next round prints. */
void watch_clear_screen(void);

#endif
