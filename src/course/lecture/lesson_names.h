/* The course's lessons, by what a person calls them. */
#ifndef KADO_LESSON_NAMES_H
#define KADO_LESSON_NAMES_H

#include "problem.h"

#include <kado/lesson.h>

/* The lesson with this name or number, or NULL. */
const kado_program *lesson_named(const char *word);
/* Adds to a problem what the word may have meant. */
void lesson_suggest(const char *word, Problem *problem);

#endif
