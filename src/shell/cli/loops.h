/* The two ways to run a lesson. Each also writes the files that the options ask for. */
#ifndef KADO_LOOPS_H
#define KADO_LOOPS_H

#include "app.h"
#include "options.h"

bool loop_headless(const Options *options, Painter *painter, Problem *problem);
bool loop_in_window(const Options *options, Painter *painter, Problem *problem);

/* Shows an app in a new window, until it ends. */
bool loop_show(App *app, Painter *painter, WindowSize size, Problem *problem);

#endif
