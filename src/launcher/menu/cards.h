/* Drawing the menu: a grid in a window, and on a phone a list that scrolls. */
#ifndef KADO_CARDS_H
#define KADO_CARDS_H

#include "field/field.h"
#include "menu.h"

enum { MOST_LESSONS = 24, MOST_LECTURES = 15 };

typedef struct {
    Run runs[MOST_LESSONS];          /* each lesson, some way in */
    Phrase titles[MOST_LECTURES][2]; /* of each lecture, by Language */
    int lesson_count,
        count; /* the lessons, then the lectures, and last the way to the other menu */
    Syllabus syllabus;
    Painter painter;

    /* As last drawn. */
    Rect cards[MOST_LESSONS + MOST_LECTURES + 1], language_button, quit_button;
    Rect list; /* in which cards can be seen */
    int columns;
    double most_scroll;
} Cards;

/* Call cards_close() afterwards, whether it succeeds or not. */
bool cards_open(Cards *cards, Syllabus syllabus, const char *assets, Problem *problem);
void cards_close(Cards *cards);

/* "2  Gravity", or "Week 2". */
Phrase cards_name(const Cards *cards, int index, Language language);
/* A lesson's question, or a lecture's title. */
const char *cards_subject(const Cards *cards, int index, Language language);

/* cards_draw.c. The density is as host_density() gives it. */
void cards_draw(Cards *cards, const Menu *menu, int width, int height, double density);

#endif
