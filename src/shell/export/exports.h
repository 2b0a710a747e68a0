/* The files that the command line asks for. */
#ifndef KADO_EXPORTS_H
#define KADO_EXPORTS_H

#include "app.h"
#include "gif.h"
#include "options.h"

typedef struct {
    Output outputs[EXPORT_COUNT]; /* closed if not asked for */
    Gif *gif;
    SDL_Surface *frame; /* if there are pictures to make */
} Exports;

/* Opens them all first, so that a bad path is found before the run and not after it. */
bool exports_open(Exports *exports, const App *app, const Options *options, Problem *problem);
/* Whatever is not finished is abandoned. */
void exports_close(Exports *exports);

/* Steps the app from its start at full speed, and writes them all. */
bool exports_run(Exports *exports, App *app, int64_t steps, Problem *problem);
/* Writes them all for a run that has been played in a window. */
bool exports_write_played(Exports *exports, App *app, Problem *problem);

#endif
