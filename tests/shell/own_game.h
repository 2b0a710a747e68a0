/* A game such as a student writes, in a window of the fake host's. Its assets are in ./own. */
#ifndef TESTS_OWN_GAME_H
#define TESTS_OWN_GAME_H

#include "fake_window.h"

struct kado_state {
    int steps;
    int held[KADO_KEY_SHIFT + 1], pressed[KADO_KEY_SHIFT + 1]; /* in so many steps */
};

/* A test may replace the game's drawing, and have it report a bounce and a sound at each press. */
extern kado_lesson own_game;
extern const char *own_sound;

/* It has had its first frame. The replay may be NULL. */
void open_own_game(const char *replay);
void frames(int count);
const kado_state *own_state(void);

#endif
