/* Compiling inside a student's folder, by way of CMake. */
#ifndef KADO_BUILDER_H
#define KADO_BUILDER_H

#include "folder.h"

/* Each has its own directory under build/, so that one can run while another is watching. */
typedef enum { FOR_CHECK, FOR_SHOW, FOR_PLAY } Purpose;

enum { LOG_SIZE = 16384 };

typedef struct {
    Purpose purpose;
    Path folder, directory;
    char log[LOG_SIZE]; /* what the last program to run has printed */
} Builder;

bool builder_open(Builder *builder, Purpose purpose, const Path *folder, Problem *problem);
/* Runs CMake, unless it has been run for this folder, in this place, by this kado. */
bool builder_configure(Builder *builder, Problem *problem);
/* NULL builds every target. On failure the log says why. */
bool builder_build(Builder *builder, const char *target);
/* The start of the log, indented, without the build tool's own remarks. */
void builder_print_log(const Builder *builder, FILE *stream, int most_lines);

#endif
