/* What an exercise asks for, taken from the comments of its blank. */
#ifndef KADO_TASK_WORDS_H
#define KADO_TASK_WORDS_H

#include "text.h"

enum { TASK_SIZE = 4096 };

/* The paragraphs outside any function, a line each, without its title or its commands. They are
 * those in this language, or all of them if it has none. Its constants follow. Empty if there is no
 * such comment. */
void task_words(char words[TASK_SIZE], const char *blank, const char *title, Language language);

#endif
