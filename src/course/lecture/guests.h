/* What a slide can run besides the course's lessons. Each is made once, and lasts until the program
 * ends. On failure the program is NULL. */
#ifndef KADO_GUESTS_H
#define KADO_GUESTS_H

#include "file.h"

#include <kado/lesson.h>

#define GUEST_PAGE_EN "Make a page that has it, with: kado lecture FILE --page FILE.html"
#define GUEST_PAGE_JA "これを含むページは、kado lecture FILE --page FILE.html で作れます"

typedef struct {
    const kado_program *program;
    void (*prepare)(const kado_program *program); /* as in an Opening */
} Guest;

/* A known mistake in an exercise. The course is as --course gives it. */
Guest guest_mistake(const char *course, const char *exercise, int mistake, Problem *problem);
/* Writes what a page needs to show that exercise, and returns the name that it must have there, or
 * NULL. It is no more than students get. */
const char *guest_write_key(const char *course, const char *exercise, const char *path,
                            Problem *problem);
/* An instructor's own lesson or game, from the full paths of its C files. */
Guest guest_lesson(const Path files[], int count, Problem *problem);

#endif
