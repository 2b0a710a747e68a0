/* A lesson under a finger. All of it follows from the hints that it gives for a mouse and keys. */
#ifndef KADO_TOUCH_H
#define KADO_TOUCH_H

#include "text.h"

#include <kado/lesson.h>

/* On a touch screen, a click becomes a tap, the mouse a finger and Space the pad's ●, and any
 * sentence that mentions the keyboard is left out. Elsewhere the hint stays as it is. */
Phrase touch_words(const char *hint, bool has_touch);
/* The keys for the pad: those that the lesson's controls still name in touch_words(), and each
 * KADO_KEY_ in the source of a game that reads keys. */
kado_keys touch_pad_keys(const kado_program *program);
/* Whether moving the pointer is one thing and a click another, so that a drag must not press. */
bool touch_only_points(const kado_lesson *lesson);

#endif
