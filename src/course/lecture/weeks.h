/* The lectures that come with kado, by course and week. */
#ifndef KADO_WEEKS_H
#define KADO_WEEKS_H

#include "file.h"

#define TERM_NAME "term"
/* Where a page that is made for one lecture has it, with its files beside it. */
#define CARRIED_FOLDER "/lecture/"
#define CARRIED_LECTURE CARRIED_FOLDER ".slides.txt"

typedef enum { SIX_WEEKS, WHOLE_TERM } Syllabus;

/* The name is what --course gives, and may be NULL. */
bool syllabus_find(const char *name, Syllabus *syllabus, Problem *problem);

Path lecture_of_week(Syllabus syllabus, int week);
int lecture_week_count(Syllabus syllabus);
/* The word is a week's number or a file's name. */
bool lecture_find(Syllabus syllabus, const char *word, Path *path, Problem *problem);

#endif
