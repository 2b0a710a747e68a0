/* The menu in the host's window. As with a lesson, one function does a frame. */
#ifndef KADO_MENU_WINDOW_H
#define KADO_MENU_WINDOW_H

#include "cards.h"
#include "damage.h"

typedef struct {
    Menu *menu;
    Cards cards;
    Damage damage;
    kado_clock clock;
    bool ended; /* something is chosen, or the person has left */

    /* A finger on the list. */
    bool held, dragging;
    double grip;  /* where it holds the list, from the list's top */
    double speed; /* of the scrolling, in layout units a second; it goes on once let go */
} MenuWindow;

/* NULL on failure. The menu stays the caller's. */
MenuWindow *menu_open(Menu *menu, Problem *problem);
void menu_close(MenuWindow *window);
/* As window_frame(). */
double menu_frame(MenuWindow *window, double elapsed);
/* Also scrolls to it. */
void menu_select(MenuWindow *window, int index);

#endif
