/* What is on the canvas, in words: the page turns them into real elements, which a screen reader
 * can read and work, and into the buttons with which a finger steers. */
#ifndef KADO_OUTLINE_H
#define KADO_OUTLINE_H

#include "menu_window.h"
#include "view/command.h"
#include "view/view.h"

void outline_lesson(const View *view);
void outline_menu(const MenuWindow *window);
/* Plain text in place of the canvas. */
void outline_message(const char *text, Language language, bool dark);

/* "Energy: 545400" */
Phrase outline_probe(const Run *run, int index, Language language);
/* What the button with this index does, in the last outline of a lesson. */
Command outline_command(const View *view, int index);
/* The first word of the address that a card of the menu opens. */
Phrase outline_link(const Cards *cards, int index);

#endif
