/* Starting a lesson's app from a test, as its command line would. There is one at a time. */
#ifndef TESTS_APPS_H
#define TESTS_APPS_H

#include "play.h"
#include "screen.h"
#include "state.h"
#include "view/bindings.h"

extern App *app;
extern View *view; /* its own, which a test may change */
extern Painter painter;
extern Screen screen;

/* The options are separated by spaces. */
void open_app(const char *lesson, const char *options);
void close_app(void);
void press(Key key);
void command(Command what);
void play_for(double seconds);
int64_t step_now(void);
/* Into `screen` and the painter's list. */
void draw(int width, int height);
/* The middle of the control that gives this command, in pixels, on a screen that has been drawn. */
kado_vec2 place_of(const Screen *drawn, Action action, int index);

/* Ends the program if the project's font is not installed: as skipped, or under CI as failed. */
void need_the_font(void);

#endif
