/* All the lessons, in course order, for the launcher and the tests. CMake writes the list. */
#ifndef KADO_ALL_LESSONS_H
#define KADO_ALL_LESSONS_H

#include <kado/lesson.h>

extern const kado_program *const COURSE[];
extern const int COURSE_LENGTH;

#endif
