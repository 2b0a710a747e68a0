/* A student's folder: finding it, and the course that it follows. */
#ifndef KADO_FOLDER_H
#define KADO_FOLDER_H

#include "course.h"

/* The file that marks a student's folder, and the newest format that this release knows. */
#define FOLDER_MARKER "kado-folder.txt"
#define FOLDER_COURSE "course"
enum { FOLDER_FORMAT = 1 };

typedef struct {
    Path path;  /* in full */
    Path typed; /* a space and its name, as a command needs it; empty if we are inside it */
} Folder;

bool folder_is_marked(const char *path);
/* The folder that is named or, given NULL, the one that the current directory is in. */
bool folder_find(const char *named, Folder *folder, Problem *problem);
Path folder_path(const Folder *folder, const char *inside);

bool folder_has_course(const Folder *folder);
/* One with no course of its own has the ten exercises of release 1.0. Call course_close()
 * afterwards, whether it succeeds or not. */
bool folder_open_course(const Folder *folder, Course *course, Problem *problem);
/* Where its exercises are built. Each command has its own, so that it can run beside another. */
Workbench folder_workbench(const Folder *folder, const char *command);
/* That of `kado check`, with the best sanitizers that work. */
Workbench folder_checking_bench(const Folder *folder);
/* Reads its answer to an exercise. */
void folder_open_trial(const Folder *folder, const Task *task, Trial *trial);

/* Whether a path is no part of a student's work: a build, or what an editor or git keeps. */
bool folder_skips(const char *path);
/* Refuses a place that CMake cannot build in. */
bool folder_check_path(const char *full_path, Problem *problem);

#endif
