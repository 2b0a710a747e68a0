/* What goes into a student's folder. */
#ifndef KADO_TEMPLATES_H
#define KADO_TEMPLATES_H

#include "course.h"
#include "tree.h"

/* The plain programs' copy of our font. */
#define PLAIN_FONT "plain/assets/text.ttf"
#define OUR_FONT "share/kadobounce/fonts/text.ttf"

/* Adds each of our templates, the plain programs and the course's blanks, unless the folder already
 * has a file of that name. Their names are added to `added`.
 *
 * A template called NAME.in becomes NAME. In those, and in a blank, @KADO@ stands for the command
 * and @KADO_PREFIX@ for where kado is. */
bool templates_add(const char *folder, const Course *course, Tree *added, Problem *problem);

/* A template, as it is kept with kado. */
Path template_path(const char *name);

#endif
