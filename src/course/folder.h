/* A student's folder: where its files are, and which format it has. */
#ifndef KADO_FOLDER_H
#define KADO_FOLDER_H

#include "exercise.h"
#include "file.h"

/* The file that marks a student's folder, and the newest format that this release knows. */
#define FOLDER_MARKER "kado-folder.txt"
#define SOURCE_LIMIT MIB
enum { FOLDER_FORMAT = 1 };

/* The folder that is named or, given NULL, the one that the current directory is in. */
bool folder_find(const char *named, Path *folder, Problem *problem);
/* From the top of the folder: "exercises/01-distance.c". */
Path folder_exercise_file(const Exercise *exercise);
/* Refuses a place that CMake cannot build in. */
bool folder_check_path(const char *full_path, Problem *problem);

/* Makes a folder, and any that are missing above it. */
bool folder_make(const char *path, Problem *problem);
/* Leaves a file that already holds this text untouched, so that it is not compiled again. */
bool folder_write(const char *path, const char *text, Problem *problem);

/* Where kado itself is installed or built: the folder that holds bin, lib and share. */
Path folder_of_kado(void);
/* A file as it is in a new folder. */
Path folder_template(const char *name);

#endif
