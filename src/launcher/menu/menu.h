/* The menu: a card for each lesson, with a picture that the lesson draws itself, and the six
 * lectures; or else the term's fifteen. The last card of each leads to the other. */
#ifndef KADO_MENU_H
#define KADO_MENU_H

#include "host.h"
#include "weeks.h"

typedef struct {
    Syllabus syllabus;
    int selected; /* of its cards */
    Language language;
    bool dark, fullscreen;
    bool large;      /* text, in the lessons */
    bool stays;      /* it cannot be left, as on a web page */
    WindowSize size; /* of its window, and of the lessons' */
    double scroll;   /* of a phone's list, in layout units */
    bool chosen;     /* false if the person left instead */
} Menu;

/* cards.c: the week of the lecture that is selected. It is below 1 for a lesson, and past the last
 * week for the card that leads to the other menu. */
int menu_selected_week(const Menu *menu);
void menu_turn_to(Menu *menu, Syllabus syllabus);

/* loop.c: opens a window, and closes it again once something is chosen or the person leaves. */
bool menu_show(Menu *menu, Problem *problem);

#endif
