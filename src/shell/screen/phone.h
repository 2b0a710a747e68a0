/* The layout of a lesson on a phone. screen.c has that of any larger screen. */
#ifndef KADO_PHONE_H
#define KADO_PHONE_H

#include "parts/widgets.h"

enum { PHONE_BARS = 404 }; /* the width of their buttons; on a narrower phone, everything shrinks */

void phone_draw(Screen *screen, Rect room);

#endif
