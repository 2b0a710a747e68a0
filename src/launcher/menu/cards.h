/* Drawing the menu. */
#ifndef KADO_CARDS_H
#define KADO_CARDS_H

#include "field/field.h"
#include "menu.h"

enum { MOST_CARDS = 24, CARD_COLUMNS = 4 };

typedef struct {
    Run runs[MOST_CARDS]; /* each lesson, some way in */
    int count;
    Painter painter;
    Rect cards[MOST_CARDS], language_button, quit_button; /* as last drawn */
} Cards;

/* Call cards_close() afterwards, whether it succeeds or not. */
bool cards_open(Cards *cards, const char *assets, Problem *problem);
void cards_close(Cards *cards);
void cards_draw(Cards *cards, const Menu *menu, int width, int height);

#endif
