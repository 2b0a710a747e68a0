/* The two words that several commands take: a student's folder, and a name. */
#ifndef KADO_WORDS_H
#define KADO_WORDS_H

#include "folder.h"
#include "request.h"

typedef struct {
    const char *folder, *name; /* either may be NULL */
} Words;

/* They may come in either order. */
Words words_take(Request *request);
bool words_find_folder(Words words, Folder *folder, Problem *problem);

/* The exercise that is named, for a command that can do without a student's folder. It is from the
 * instructor's course if one is given, or else the folder's, or else ours. NULL, with a problem.
 * Call course_close() afterwards. */
const Task *words_find_task(Words words, const char *given, Course *course, Problem *problem);

#endif
