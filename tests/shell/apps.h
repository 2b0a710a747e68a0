/* Starting a lesson's app from a test, as its command line would. */
#ifndef TESTS_APPS_H
#define TESTS_APPS_H

#include "play.h"
#include "screen/screen.h"
#include "start.h"

/* The options are separated by spaces. Close the app with app_close(). */
void open_app(App *app, const char *lesson, const char *options);
void press(App *app, SDL_Keycode key);
/* Skips the test if the project's font is not installed. */
void need_the_font(void);

#endif
