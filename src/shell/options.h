/* A lesson's command line. */
#ifndef KADO_OPTIONS_H
#define KADO_OPTIONS_H

#include "problem.h"
#include "view.h"

#include <stdio.h>

typedef enum { EXPORT_CSV, EXPORT_GIF, EXPORT_PNG, EXPORT_REPLAY, EXPORT_COUNT } Export;
enum { MAX_SETTINGS = 64 };

typedef struct {
    bool help, version, headless, autoplay, paused;
    const char *settings[MAX_SETTINGS]; /* KEY=VALUE */
    int setting_count;
    const char *dt, *compare, *replay, *font;
    const char *exports[EXPORT_COUNT];
    bool has_seed, has_steps, has_size;
    uint64_t seed, steps;
    int width, height;
    View view;
} Options;

/* The strings stay in argv. The language is set even when it fails. */
bool options_read(Options *options, const kado_lesson *lesson, int argc, char **argv,
                  Problem *problem);
bool options_want_pictures(const Options *options);

/* language.c: from a --lang among the arguments, or else from the environment or the system. */
Language options_language(int argc, char **argv);

/* usage.c */
void usage_print(FILE *stream, const kado_lesson *lesson, Language language);

#endif
