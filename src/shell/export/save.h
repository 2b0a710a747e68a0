/* The keys that save something: each makes a new file in the working directory, and says so. */
#ifndef KADO_SAVE_H
#define KADO_SAVE_H

#include "app.h"

void save_screenshot(App *app, SDL_Surface *frame);
void save_replay(App *app);

/* A CSV steps the run again from its start, which may take a while; so it goes a slice a frame. */
void save_csv_begin(App *app);
void save_csv_continue(App *app);
bool save_csv_is_busy(const App *app);

#endif
