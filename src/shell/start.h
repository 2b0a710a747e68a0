/* From options to an app at step 0. */
#ifndef KADO_START_H
#define KADO_START_H

#include "app.h"
#include "options.h"

/* Call app_close() afterwards, whether it succeeds or not. */
bool start_app(App *app, const kado_program *program, const Options *options, Problem *problem);

#endif
