/* The course: its menu, its list, and running one lesson. */
#ifndef KADO_LESSONS_H
#define KADO_LESSONS_H

#include "request.h"

#include <kado/lesson.h>

bool lessons_menu(Request *request, Problem *problem);
bool lessons_list(Request *request, Problem *problem);

/* The lesson with this name or number, or NULL. */
const kado_lesson *lessons_find(const char *word);
bool lessons_run(Request *request, const kado_lesson *lesson, Problem *problem);
/* Opens a lecture, or a replay in its lesson, by what the file's first lines say. */
bool lessons_open_file(Request *request, const char *path, Problem *problem);

#endif
