/* The app in a window of the fake host's. */
#ifndef TESTS_FAKE_WINDOW_H
#define TESTS_FAKE_WINDOW_H

#include "apps.h"
#include "fake_host.h"
#include "window/window_state.h"

extern WindowState window;

/* It has had its first frame. */
void open_window(const char *lesson, const char *options);
void close_window(void);
/* Fails unless what has been presented is what painting everything afresh gives. */
void assert_shows_a_fresh_picture(void);

#endif
