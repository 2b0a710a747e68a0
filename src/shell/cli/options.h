/* A lesson's command line. */
#ifndef KADO_OPTIONS_H
#define KADO_OPTIONS_H

#include "exports.h"
#include "opening.h"

typedef struct {
    bool help, version, headless;
    WindowSize size;
    Opening opening;
    ExportRequest exports;
} Options;

/* The strings stay in argv. The language is set even when it fails. */
bool options_read(Options *options, const kado_program *program, int argc, char **argv,
                  Problem *problem);
bool options_read_size(const char *text, WindowSize *size, Problem *problem);
/* Either may be NULL. */
bool options_same_file(const char *a, const char *b);
/* Refuses to write over a file that the runs have read. */
bool options_spare_inputs(const Options *options, const Comparison *comparison, Problem *problem);

/* From a --lang among the arguments, or else from the environment or the system. */
Language options_language(int argc, char **argv);

/* usage.c */
void usage_print(FILE *stream, const kado_lesson *lesson, Language language);

#endif
