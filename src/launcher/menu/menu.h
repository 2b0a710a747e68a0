/* The menu: a card for each lesson, with a picture that the lesson draws itself, and the lectures.
 */
#ifndef KADO_MENU_H
#define KADO_MENU_H

#include "host.h"

typedef struct {
    int selected; /* in COURSE; or past its end, in the lectures */
    Language language;
    bool dark, fullscreen;
    bool large;      /* text, in the lessons */
    bool stays;      /* it cannot be left, as on a web page */
    WindowSize size; /* of its window, and of the lessons' */
    double scroll;   /* of a phone's list, in layout units */
    bool chosen;     /* false if the person left instead */
} Menu;

/* loop.c: opens a window, and closes it again once something is chosen or the person leaves. */
bool menu_show(Menu *menu, Problem *problem);

#endif
