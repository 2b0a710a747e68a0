/* What a slide can run besides the course's lessons. Each is made once, and lasts until the program
 * ends. On failure the program is NULL. */
#ifndef KADO_GUESTS_H
#define KADO_GUESTS_H

#include "file.h"

#include <kado/lesson.h>

typedef struct {
    const kado_program *program;
    void (*prepare)(const kado_program *program); /* as in an Opening */
} Guest;

/* A known mistake in an exercise. The course is as --course gives it. */
Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem);
/* An instructor's own lesson or game, from the full paths of its C files. */
Guest guest_lesson(const Path files[], int count, Problem *problem);

#endif
