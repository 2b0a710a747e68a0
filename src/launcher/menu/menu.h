/* The menu of lessons: a card for each, with a picture that the lesson draws itself. */
#ifndef KADO_MENU_H
#define KADO_MENU_H

#include "host.h"

typedef struct {
    int selected; /* in COURSE */
    Language language;
    bool dark, fullscreen;
    bool large;      /* text, in the lessons */
    WindowSize size; /* of its window, and of the lessons' */
    bool chosen;     /* false if the person left instead */
} Menu;

/* Opens a window, and closes it again once a lesson is chosen or the person leaves. */
bool menu_show(Menu *menu, Problem *problem);

#endif
