/* How a run starts: a lesson, a seed and a value for each parameter, read from KEY=VALUE text. */
#ifndef KADO_SETUP_H
#define KADO_SETUP_H

#include "file.h"
#include "params.h"

typedef struct {
    const kado_lesson *lesson;
    uint64_t seed;
    double values[PARAM_SLOTS]; /* a level from a file is one past the last choice */
    Path level, picture;        /* the user's files, or empty */
    Path assets;
    const char *own_assets; /* the program's, or NULL */
} Setup;

enum { MAX_SIDES = 3 };

/* One set-up, or two or three that differ in one parameter. */
typedef struct {
    Setup sides[MAX_SIDES];
    int count;
    int compared; /* that parameter, or NOT_FOUND */
} Plan;

Setup setup_default(const kado_lesson *lesson, const char *assets);

/* Splits KEY=VALUE. Returns the parameter, or NOT_FOUND with a problem. */
int setup_find_key(const kado_lesson *lesson, const char *setting, const char **value,
                   Problem *problem);
/* Each of these leaves the set-up as it was when it fails. */
bool setup_read_value(Setup *setup, int param, const char *text, Problem *problem);
bool setup_read(Setup *setup, const char *setting, Problem *problem);
/* Several settings with spaces between. */
bool setup_read_all(Setup *setup, const char *settings, Problem *problem);

bool setup_names_file(const Setup *setup, int param);
/* A value, as setup_read_value would take it back. */
Path setup_write_value(const Setup *setup, int param);
Phrase setup_write_number(const kado_param *param, double value);

Plan plan_single(const Setup *setup);
/* Reads KEY=A,B or KEY=A,B,C. A value may be in quotes, as quoting.h describes. */
bool plan_read(Plan *plan, const Setup *setup, const char *compare, Problem *problem);

#endif
